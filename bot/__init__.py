"""Tables, screens, Discord and the command line."""

import os

# The computer's matrices are small: more threads would only spin. This has to precede numpy.
for _name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(_name, "1")
