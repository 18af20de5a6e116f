#pragma once

#include "core/base/quantity.h"

#include <QList>
#include <QString>

#include <optional>

// Amounts in Slurm's own notation, read as strictly as sbatch reads them. Each is empty where sbatch refuses the text.

namespace jobfit {

/// A whole number and a unit, which is all that Slurm takes: `48G`, `1536M`.
QString slurmSize(Bytes size);
/// `12:00:00`, or `2-12:00:00` from a day up.
QString slurmTime(Duration time);

/// A number that fits an int, and is not negative.
std::optional<int> parseSlurmCount(QStringView text);
/// A bare number is megabytes.
std::optional<Bytes> parseSlurmSize(QStringView text);
/// In whole minutes. Zero means no limit, as it does to Slurm.
std::optional<Duration> parseSlurmTime(QStringView text);

/// One generic resource: `gpu:V100:2`.
struct Gres {
    QString name;
    QString type{};
    qint64 count = 1;

    [[nodiscard]] bool isGpu() const { return name == u"gpu"; }
    bool operator==(const Gres&) const = default;
};

/// `NAME[:TYPE][:COUNT]`, with commas between.
std::optional<QList<Gres>> parseGres(QStringView text);

} // namespace jobfit
