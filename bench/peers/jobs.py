# Median seconds for one job on the synthetic example, in memory: JOB CSV THREADS REPEATS.
# Each job imports only what it needs.
import json
import os
import statistics
import sys
import time
from importlib import import_module

job, path, threads, repeats = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = str(threads)
pd = import_module("pandas")
table = pd.read_csv(path)
y = table["bad"].to_numpy()
x = table.drop(columns="bad").select_dtypes("number").dropna(axis=1).to_numpy(float)


def load(name):
    module, _, member = name.rpartition(".")
    return getattr(import_module(module), member)


def learn(name, **options):
    model = load(name)(**options)
    return lambda: model.fit(x, y)


def regress(name, **options):
    model, terms = load(f"statsmodels.api.{name}"), load("statsmodels.api.add_constant")(x)
    return lambda: model(y, terms).fit(**options).pvalues


def measure(name):
    metric = load(f"sklearn.metrics.{name}")
    risk = load("sklearn.linear_model.LogisticRegression")().fit(x / x.std(0), y).predict_proba(x / x.std(0))[:, 1].round(3)
    return lambda: metric(y, risk)


def tune():
    model = load("lightgbm.LGBMClassifier")(verbose=-1, n_jobs=threads)
    search = load("sklearn.model_selection.GridSearchCV")(model, {"n_estimators": [50, 100]}, scoring="roc_auc")
    usable = table.drop(columns=["bad", "loan_id", "opened"])
    usable = usable.astype({name: "category" for name in usable.select_dtypes(exclude="number")})
    return lambda: search.fit(usable, y)


JOBS = {
    "read": lambda: lambda: pd.read_csv(path),
    "profile": lambda: lambda: (table.describe(include="all"), table.nunique()),
    "ols": lambda: regress("OLS"),
    "logit": lambda: regress("Logit", disp=0),
    "tree": lambda: learn("sklearn.tree.DecisionTreeClassifier"),
    "forest": lambda: learn("sklearn.ensemble.RandomForestClassifier", n_jobs=threads),
    "boosting": lambda: learn("lightgbm.LGBMClassifier", verbose=-1, n_jobs=threads),
    "tune": tune,
}

call = JOBS[job]() if job in JOBS else measure(job)
times = []
while len(times) < repeats and sum(times) < 0.2:
    start = time.perf_counter()
    call()
    times.append(time.perf_counter() - start)
print(json.dumps(statistics.median(times)))
