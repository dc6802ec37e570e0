# Five-fold test AUC (fold = row index mod 5) of the peers' forest and booster on each CSV given.
import json
import sys

import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score


def mean_auc(model, x, y):
    folds = np.arange(len(y)) % 5
    aucs = []
    for fold in range(5):
        test = folds == fold
        aucs.append(roc_auc_score(y[test], model.fit(x[~test], y[~test]).predict_proba(x[test])[:, 1]))
    return float(np.mean(aucs))


results = {"forest": [], "boosting": []}
for path in sys.argv[2:]:
    x = pd.read_csv(path)
    y = x.pop("bad").to_numpy()
    x = x.astype({name: "category" for name in x.select_dtypes(exclude="number")})
    x.columns = [f"x{j}" for j in range(x.shape[1])]
    # scikit-learn's forest takes gaps but not categories, so it gets a 0/1 column for each.
    forest = RandomForestClassifier(int(sys.argv[1]), n_jobs=-1, random_state=1)
    results["forest"].append(mean_auc(forest, pd.get_dummies(x).to_numpy(float), y))
    results["boosting"].append(mean_auc(LGBMClassifier(verbose=-1), x, y))
print(json.dumps(results))
