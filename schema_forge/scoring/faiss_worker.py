"""The script behind `nearest`: it answers searches until its input closes, as when its parent dies."""

import pickle
import sys
from contextlib import suppress


def main() -> None:
    import faiss

    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            vectors, queries, count = pickle.load(sys.stdin.buffer)
            index = faiss.IndexFlatIP(vectors.shape[1])
            index.add(vectors)
            _, positions = index.search(queries, min(count, index.ntotal))
            pickle.dump(positions.tolist(), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
