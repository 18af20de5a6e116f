#include "core/cluster/hostlist.h"

#include "core/cluster/slurm_values.h"

namespace jobfit {
namespace {

/// The numbers in `01-03,7`, as wide as each range's first.
std::optional<QStringList> numbersIn(QStringView ranges, qsizetype most) {
    QStringList numbers;
    for (const QStringView range : ranges.tokenize(u',')) {
        const QList<QStringView> ends = range.split('-');
        const std::optional<int> first = parseSlurmCount(ends.first());
        const std::optional<int> last = parseSlurmCount(ends.last());
        if (ends.size() > 2 || !first || last < first || *last - *first >= most - numbers.size())
            return std::nullopt;
        for (qint64 number = *first; number <= *last; ++number)
            numbers << QString::number(number).rightJustified(ends.first().size(), '0');
    }
    return numbers;
}

std::optional<QStringList> expandOne(QStringView pattern, qsizetype most) {
    constexpr qsizetype mostBrackets = 8;
    if (most < 1 || pattern.count('[') > mostBrackets)
        return std::nullopt;
    const qsizetype open = pattern.indexOf('[');
    const qsizetype close = pattern.indexOf(']');
    if (open < 0 && close < 0)
        return QStringList{pattern.toString()};
    // Slurm's own limit on a name.
    constexpr qsizetype longestName = 255;
    if (open < 0 || close < open || open > longestName)
        return std::nullopt;
    const std::optional<QStringList> tails = expandOne(pattern.sliced(close + 1), most);
    const std::optional<QStringList> numbers =
        tails && tails->first().size() <= longestName
            ? numbersIn(pattern.sliced(open + 1, close - open - 1), most / tails->size())
            : std::nullopt;
    if (!numbers)
        return std::nullopt;
    QStringList names;
    for (const QString& number : *numbers) {
        for (const QString& tail : *tails)
            names << pattern.first(open).toString() + number + tail;
    }
    return names;
}

} // namespace

std::optional<QStringList> expandHostlist(QStringView list, qsizetype most) {
    QStringList names;
    bool isInBrackets = false;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= list.size(); ++at) {
        const QChar next = at < list.size() ? list[at] : QChar(',');
        isInBrackets = next == '[' || (isInBrackets && next != ']' && at < list.size());
        if (isInBrackets || (next != ',' && !next.isSpace()))
            continue;
        if (at > start) {
            const std::optional<QStringList> more = expandOne(list.sliced(start, at - start), most - names.size());
            if (!more)
                return std::nullopt;
            names << *more;
        }
        start = at + 1;
    }
    return names;
}

} // namespace jobfit
