"""Forward least squares by BIC with statsmodels, refitting the model for each candidate."""

import json
import sys
import time

import numpy as np
import pandas as pd
import statsmodels.api as sm

table = pd.read_csv(sys.argv[1])
y = table.pop("bad").to_numpy(float)
x = np.asfortranarray(sm.add_constant(table.to_numpy(float)))

start = time.perf_counter()
chosen = [0]
bic = sm.OLS(y, x[:, chosen]).fit().bic
while True:
    best = None
    for column in range(1, x.shape[1]):
        if column in chosen:
            continue
        fit = sm.OLS(y, x[:, chosen + [column]]).fit()
        if fit.bic < bic and (fit.params[1:] > 0).all() and (fit.pvalues[1:] <= 0.05).all() and fit.f_pvalue < 0.05:
            best, bic = column, fit.bic
    if best is None:
        break
    chosen.append(best)

seconds = time.perf_counter() - start
print(json.dumps({"seconds": seconds, "selected": [table.columns[j - 1] for j in chosen[1:]]}))
