#pragma once

#include "core/plan/usage.h"

#include <QStringView>

// The values that tools print. Each gives nothing for text that is not such a value, and for zero, which to every one
// of these tools means "not measured".

namespace jobfit::evidence {

/// `742.6`, `1,3`, `1,048,576`, `1.5E+07`, `98 %`.
std::optional<double> numberIn(QStringView text);
std::optional<int> countIn(QStringView text);

/// `6291820K`, `27.5 GB`, `28110 MiB`, `512 bytes`. Every unit is binary.
std::optional<Bytes> sizeIn(QStringView text, Bytes bareUnit = Bytes(1));

/// `3-21:00:00`, `1:02:10`, or minutes and seconds: `47:30.375`.
std::optional<Duration> clockIn(QStringView text);

/// `2027-01-31T14:05:00`, from a fixed moment.
std::optional<Duration> momentIn(QStringView text);
/// `1h 12m 30s`, `412ms`, `0m4.250s`.
std::optional<Duration> spanIn(QStringView text, Duration bareUnit);

/// The value of `name` in a list such as `cpu=8,gres/gpu=1,mem=64G`.
QStringView entryIn(QStringView list, QStringView name);
/// The GPUs in such a list, where a typed and an untyped entry name the same ones.
std::optional<int> gpusIn(QStringView list);

/// The text between two markers. An empty `after` means up to the end.
QStringView between(QStringView text, QStringView before, QStringView after = {});
QStringView firstWord(QStringView text);

/// How a job in this Slurm state ended. Empty for text that is no state.
std::optional<Outcome> outcomeOfState(QStringView state);

} // namespace jobfit::evidence
