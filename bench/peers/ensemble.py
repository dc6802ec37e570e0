# Seconds for one job on a table in memory, on every core: boosting CSV REPEATS, forest CSV TREES, or search CSV.
import json
import statistics
import sys
import time

import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GridSearchCV

job, path = sys.argv[1:3]
table = pd.read_csv(path)
y = table.pop("bad").to_numpy()
x = table.to_numpy(float)


def seconds(model):
    start = time.perf_counter()
    model.fit(x, y)
    return time.perf_counter() - start


if job == "boosting":
    result = statistics.median(seconds(LGBMClassifier(verbose=-1)) for _ in range(int(sys.argv[3])))
elif job == "forest":
    result = seconds(RandomForestClassifier(int(sys.argv[3]), n_jobs=-1, random_state=2018))
else:
    grid = {"n_estimators": list(range(770, 861, 10))}
    result = seconds(GridSearchCV(RandomForestClassifier(random_state=2018), grid, scoring="accuracy", cv=5, n_jobs=-1))
print(json.dumps(result))
