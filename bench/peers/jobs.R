# Median seconds for one job of R's scorecard on the synthetic example, in memory: JOB CSV THREADS REPEATS [CARD].
# The job "fit" saves its card in the file CARD, and the jobs that need a card read it from there.
suppressMessages(library(scorecard))
given <- commandArgs(trailingOnly = TRUE)
threads <- as.integer(given[3])
data.table::setDTthreads(threads)
loans <- data.table::fread(given[2], drop = c("loan_id", "opened"))

bin <- function(...) woebin(loans, y = "bad", no_cores = threads, ...)
scores <- function(card) scorecard_ply(loans, card)$score
fit <- function() {
  kept <- Filter(function(bins) bins$total_iv[1] >= 0.02, bin())
  encoded <- woebin_ply(loans[, c(names(kept), "bad"), with = FALSE], kept, no_cores = threads)
  saveRDS(scorecard(kept, glm(bad ~ ., binomial(), encoded)), given[5])
}
stepwise <- function() {
  complete <- Filter(function(column) !anyNA(column), loans[, !"purpose"])
  step(glm(bad ~ 1, binomial(), complete), reformulate(setdiff(names(complete), "bad")), k = log(nrow(loans)), trace = 0)
}
jobs <- list(
  bin = bin,
  chimerge = function() bin(method = "chimerge"),
  column = function() bin(x = "amount"),
  fit = fit,
  stepwise = stepwise,
  score = function() scores(readRDS(given[5])),
  validate = function() perf_eva(-scores(readRDS(given[5])), loans$bad, show_plot = NULL)
)

sink(nullfile())
times <- c()
while (length(times) < as.integer(given[4]) && sum(times) < 0.2) {
  times <- c(times, system.time(suppressMessages(suppressWarnings(jobs[[given[1]]]())))[["elapsed"]])
}
sink()
cat(median(times))
