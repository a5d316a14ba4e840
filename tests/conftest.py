import gc

import loky


def pytest_xdist_auto_num_workers():
    # The tests spend a fifth of their time waiting for a process or a browser.
    return loky.cpu_count() + 1


def pytest_collection_finish():
    # SimCord keeps every request, and the collector would go through them all again and again.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
