# Seconds for ranger to grow a forest on a table in memory, on every core: CSV TREES.
arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[1])
x <- as.matrix(table[names(table) != "bad"])
y <- factor(table$bad)
invisible(loadNamespace("ranger"))
cat(system.time(
  ranger::ranger(x = x, y = y, num.trees = as.integer(arguments[2]), num.threads = 0, oob.error = FALSE, verbose = FALSE)
)[["elapsed"]])
