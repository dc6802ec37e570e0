# Seconds for R scorecard's usual recipe on a table in memory, on every core, with no stepwise selection.
suppressMessages(library(scorecard))
loans <- data.table::fread(commandArgs(trailingOnly = TRUE)[1])
sink(nullfile())
elapsed <- system.time(suppressMessages(suppressWarnings({
  bins <- woebin(loans, y = "bad", no_cores = parallel::detectCores())
  kept <- Filter(function(bin) bin$total_iv[1] >= 0.02, bins)
  encoded <- woebin_ply(loans[, c(names(kept), "bad"), with = FALSE], kept)
  scorecard(kept, glm(bad ~ ., binomial(), encoded))
})))[["elapsed"]]
sink()
cat(elapsed)
