def test_a_fixtures_objects_can_be_freed_after_a_long_suite(project):
    project.write(
        "a_test.py",
        """
        import gc, weakref, pytest

        class Model:
            pass

        @pytest.fixture(scope="session")
        def models():
            held = [Model()]
            held[0].itself = held[0]
            watcher = weakref.ref(held[0])
            yield held
            held.clear()
            gc.collect()
            assert watcher() is None

        def test_model(models):
            pass
        """,
    )
    project.write(
        "b.eval.yaml",
        "cases:\n" + "".join(f"- {{query: q{n}, response: r, tests: {{contains: r}}}}\n" for n in range(70)),
    )
    project.spawn().assert_outcomes(passed=141)
