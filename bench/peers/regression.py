"""Times regressions and ranking measures on a file of doubles: the outcome, the risks, then each predictor."""

import json
import sys
import time

import numpy as np
import statsmodels.api as sm
from sklearn import linear_model, metrics
from statsmodels.stats.outliers_influence import variance_inflation_factor

columns = np.fromfile(sys.argv[1]).reshape(-1, int(sys.argv[2]))
y, risks, x = columns[0], columns[1], columns[2:].T
bad = y.astype(np.int8)
design = sm.add_constant(x)


def timed(job):
    """The least seconds of up to three runs, and the figure that the job gives."""
    times = []
    while len(times) < 3 and sum(times) < 2:
        start = time.perf_counter()
        figure = job()
        times.append(time.perf_counter() - start)
    return {"seconds": min(times), "figure": float(figure)}


def logistic(solver):
    return linear_model.LogisticRegression(C=np.inf, solver=solver, tol=1e-6).fit(x, bad).coef_[0, 0]


def ks():
    good_share, bad_share, _ = metrics.roc_curve(bad, risks, drop_intermediate=False)
    return np.abs(bad_share - good_share).max()


JOBS = {
    "fitOls": {
        "statsmodels": lambda: sm.OLS(y, design).fit().params[1],
        "scikit-learn": lambda: linear_model.LinearRegression().fit(x, y).coef_[0],
    },
    "fitLogit": {
        "statsmodels": lambda: sm.Logit(y, design).fit(disp=0).params[1],
        "scikit-learn, lbfgs": lambda: logistic("lbfgs"),
        "scikit-learn, newton-cholesky": lambda: logistic("newton-cholesky"),
    },
    "VIF": {"statsmodels": lambda: [variance_inflation_factor(design, j) for j in range(1, design.shape[1])][0]},
    "auc": {"scikit-learn": lambda: metrics.roc_auc_score(bad, risks)},
    "roc": {"scikit-learn": lambda: len(metrics.roc_curve(bad, risks, drop_intermediate=False)[0]) - 1},
    "ks": {"scikit-learn": ks},
    "averagePrecision": {"scikit-learn": lambda: metrics.average_precision_score(bad, risks)},
}
print(json.dumps({name: {peer: timed(job) for peer, job in peers.items()} for name, peers in JOBS.items()}))
