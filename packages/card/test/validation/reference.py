"""Makes reference.json: python reference.py rows.csv, where rows.csv holds loans(3000, 7, 0.2) of portfolio.ts.
It needs scikit-learn, scipy, statsmodels, pandas, and Rscript with pROC."""
import json
import subprocess
import sys

import pandas as pd
from scipy import stats
from sklearn.metrics import roc_auc_score
from statsmodels.stats.multitest import multipletests

rows = pd.read_csv(sys.argv[1])
band = pd.cut(rows.debt, [-1, 0.25, 0.5, 0.75, 2], right=False, labels=False)
rows["score"] = band.map({0: 290, 1: 275, 2: 255, 3: 240}) + rows.home.map({"rent": 260, "own": 280})
rows["p"] = 1 / (1 + 50 * 2 ** ((rows.score - 600) / 20))

PROC = """d <- read.csv(file("stdin")); r <- function(x) pROC::roc(d$bad, x, levels = c(0, 1), direction = ">")
t <- pROC::roc.test(r(d$score), r(d$old), method = "delong", paired = TRUE)
cat(sprintf("%.17g", c(pROC::ci.auc(r(d$score))[c(1, 3)], t$conf.int, t$p.value)))"""
printed = subprocess.run(["Rscript", "-e", PROC], input=rows.to_csv(), text=True, capture_output=True, check=True)
low, high, gain_low, gain_high, p_value = map(float, printed.stdout.split())


def backtest(part):
    bads = part.bad.sum()
    return {"expected": part.p.sum(), "pValue": stats.beta.cdf(part.p.mean(), bads + 0.5, len(part) - bads + 0.5)}


grade = pd.cut(-rows.score, [-1000, -550, -525, 0], labels=False)
grades = [backtest(part) for _, part in rows.groupby(grade)]
approved = rows[rows.score >= 530]
rates = (rows.score >= 530).groupby(rows.region).mean()
print(json.dumps({
    "auc": roc_auc_score(rows.bad, -rows.score),
    "weightedAuc": roc_auc_score(rows.bad, -rows.score, sample_weight=1 + rows.debt),
    "aucInterval": [low, high],
    "ks": stats.ks_2samp(rows.score[rows.bad == 1], rows.score[rows.bad == 0]).statistic,
    "overall": backtest(rows),
    "grades": grades,
    "holm": list(multipletests([each["pValue"] for each in grades], method="holm")[1]),
    "debtBins": [backtest(part) for _, part in rows.groupby(band)],
    "herfindahl": (grade.value_counts(normalize=True) ** 2).sum(),
    "against": {"otherGini": 2 * roc_auc_score(rows.bad, -rows.old) - 1, "interval": [2 * gain_low, 2 * gain_high], "pValue": p_value},
    "cutoff": {"approvalRate": len(approved) / len(rows), "badRate": approved.bad.mean(), "profit": (1 - 6 * approved.bad).sum() / len(rows)},
    "regions": [{"auc": roc_auc_score(part.bad, -part.score), "approvalRatio": rates[name] / rates.max()} for name, part in rows.groupby("region")],
}, indent=2))
