"""Prints the median seconds that pandas takes to read a CSV."""
import json
import statistics
import sys
import time

import pandas

times = []
for _ in range(5):
    start = time.perf_counter()
    pandas.read_csv(sys.argv[1])
    times.append(time.perf_counter() - start)
print(json.dumps(statistics.median(times)))
