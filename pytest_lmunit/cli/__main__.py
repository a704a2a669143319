from pytest_lmunit.cli import main

raise SystemExit(main())
