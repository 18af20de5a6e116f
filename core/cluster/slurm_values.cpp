#include "core/cluster/slurm_values.h"

namespace jobfit {
namespace {

qsizetype leadingDigits(QStringView text) {
    return std::ranges::find_if(text, [](QChar next) { return next < u'0' || next > u'9'; }) - text.begin();
}

std::optional<qint64> wholeNumber(QStringView text) {
    constexpr qsizetype mostDigits = 15;
    if (text.isEmpty() || text.size() > mostDigits || leadingDigits(text) < text.size())
        return std::nullopt;
    return text.toLongLong();
}

/// What C's strtol passes over.
QStringView withoutSign(QStringView text) {
    while (text.startsWith(' '))
        text = text.sliced(1);
    return text.startsWith('+') ? text.sliced(1) : text;
}

/// A number with K, M, G or T, each 1024 times the last, and an optional B. `bare` is the unit without one.
std::optional<Bytes> scaled(QStringView text, Bytes bare) {
    const qsizetype digits = leadingDigits(text);
    const std::optional<qint64> number = wholeNumber(text.first(digits));
    const QString suffix = text.sliced(digits).toString().toUpper();
    const qsizetype power = suffix.isEmpty() ? 0 : QStringView(u"KMGT").indexOf(suffix[0]) + 1;
    if (!number || (!suffix.isEmpty() && (power == 0 || (suffix.size() > 1 && suffix.mid(1) != u"B"))))
        return std::nullopt;
    return (power == 0 ? bare : Bytes(qint64{1} << (10 * power))) * *number;
}

} // namespace

QString slurmSize(Bytes size) {
    const Bytes whole = size.roundedUp(mebibyte);
    return whole.roundedDown(gibibyte) == whole ? QString::number(whole.covering(gibibyte)) + 'G'
                                                : QString::number(whole.covering(mebibyte)) + 'M';
}

QString slurmTime(Duration time) {
    const qint64 minutes = time.covering(minute);
    const qint64 days = minutes / 60 / 24;
    const QString clock =
        QString("%1:%2:00").arg(minutes / 60 % 24, 2, 10, QChar('0')).arg(minutes % 60, 2, 10, QChar('0'));
    return days > 0 ? QString::number(days) + '-' + clock : clock;
}

std::optional<int> parseSlurmCount(QStringView text) {
    const std::optional<qint64> number = wholeNumber(withoutSign(text));
    if (!number || *number > std::numeric_limits<int>::max())
        return std::nullopt;
    return static_cast<int>(*number);
}

std::optional<Bytes> parseSlurmSize(QStringView text) {
    const std::optional<Bytes> size = scaled(withoutSign(text), mebibyte);
    return size ? std::optional(size->roundedUp(mebibyte)) : size;
}

std::optional<Duration> parseSlurmTime(QStringView text) {
    if (text == u"-1" || text.compare(u"infinite", Qt::CaseInsensitive) == 0 ||
        text.compare(u"unlimited", Qt::CaseInsensitive) == 0)
        return Duration();
    const qsizetype dash = text.indexOf('-');
    const QStringView clock = text.sliced(dash + 1);
    const QList<QStringView> fields = dash >= 0 && clock.isEmpty() ? QList<QStringView>() : clock.split(':');
    const std::optional<qint64> days = dash < 0 ? 0 : wholeNumber(text.first(dash));
    if (!days || fields.size() > 3)
        return std::nullopt;
    Duration time = day * *days;
    // Without days, one field or two start at the minutes.
    Duration unit = dash < 0 && fields.size() < 3 ? minute : hour;
    for (const QStringView field : fields) {
        const std::optional<qint64> number = wholeNumber(field);
        if (!number)
            return std::nullopt;
        time = time + unit * *number;
        unit = unit / 60;
    }
    return time.roundedUp(minute);
}

std::optional<QList<Gres>> parseGres(QStringView text) {
    QList<Gres> all;
    for (QStringView entry : text.split(',', Qt::SkipEmptyParts)) {
        if (entry.startsWith(u"gres:") || entry.startsWith(u"gres/"))
            entry = entry.sliced(5);
        QList<QStringView> fields = entry.split(':');
        if (fields.contains(QStringView(u"")))
            return std::nullopt;
        Gres gres{fields.takeFirst().toString()};
        const std::optional<Bytes> count = fields.isEmpty() ? std::nullopt : scaled(fields.last(), Bytes(1));
        if (count) {
            gres.count = count->count();
            fields.removeLast();
        }
        if (fields.size() > 1)
            return std::nullopt;
        gres.type = fields.value(0).toString();
        all << gres;
    }
    return all.isEmpty() ? std::nullopt : std::optional(all);
}

} // namespace jobfit
