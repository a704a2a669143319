from pytest_lmunit.commands import main

raise SystemExit(main())
