import gc


def pytest_collection_finish():
    # SimCord keeps every request, and the collector would go through them all again and again.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
