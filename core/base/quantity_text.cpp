#include "core/base/quantity_text.h"

#include "core/base/quantity_parser.h"
#include "core/base/translation.h"

#include <QStringList>

namespace jobfit {
namespace {

/// The parts that are not zero, each in its unit's pattern. The last unit takes any fraction.
QString timeIn(Duration time, std::initializer_list<std::pair<Duration, QString>> units) {
    QStringList words;
    for (const auto& [unit, pattern] : units) {
        const bool isLast = unit == std::prev(units.end())->first;
        const Duration part = isLast ? time : time.roundedDown(unit);
        if (!part.isZero() || (isLast && words.isEmpty()))
            words << pattern.arg(decimalText(part / unit, 3));
        time = time - part;
    }
    return words.join(' ');
}

} // namespace

QString decimalText(double number, int decimals) {
    QString text = QString::number(number, 'f', decimals);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.')))
        text.chop(1);
    return text;
}

QString countText(double count) {
    const auto in = [count](double unit) { return decimalText(count / unit, count < unit * 10 ? 2 : 1); };
    if (count >= 1e12)
        return Tr::tr("%1 trillion").arg(in(1e12));
    if (count >= 1e9)
        return Tr::tr("%1 billion").arg(in(1e9));
    if (count >= 1e6)
        return Tr::tr("%1 million").arg(in(1e6));
    return count >= 1e4 ? Tr::tr("%1 thousand").arg(decimalText(count / 1e3, 3)) : decimalText(count, 0);
}

QString displayText(Bytes size) {
    const auto in = [size](Bytes unit) { return decimalText(size / unit, size < unit * 10 ? 2 : 1); };
    if (size >= tebibyte * 3 || (size >= tebibyte && size.roundedDown(tebibyte) == size))
        return Tr::tr("%1 TB").arg(in(tebibyte));
    if (size >= gibibyte || size.isZero())
        return Tr::tr("%1 GB").arg(in(gibibyte));
    if (size >= mebibyte)
        return Tr::tr("%1 MB").arg(in(mebibyte));
    return Tr::tr("%1 KB").arg(size.covering(kibibyte));
}

QString displayText(Duration time) {
    const Duration rounded = time.roundedUp(time >= hour ? minute : time >= second * 10 ? second : millisecond);
    // Clusters state their limits in hours, so days appear only where hours get hard to read.
    if (rounded >= hour * 100)
        return timeIn(rounded, {{day, Tr::tr("%1 d")}, {hour, Tr::tr("%1 h")}, {minute, Tr::tr("%1 min")}});
    return timeIn(rounded, {{hour, Tr::tr("%1 h")}, {minute, Tr::tr("%1 min")}, {second, Tr::tr("%1 s")}});
}

QString displayText(Cores cores) {
    const Cores shown = cores.roundedUp(core / 100);
    if (shown.roundedDown(core) == shown)
        return Tr::tr("%n core(s)", nullptr, static_cast<int>(shown.covering(core)));
    return Tr::tr("%1 cores").arg(decimalText(shown / core, 2));
}

QString displayText(Percent share) {
    return Tr::tr("%1%").arg(share.count());
}

QString exactText(Bytes size) {
    if (size.isZero())
        return "0 GB";
    const std::initializer_list<std::pair<Bytes, const char*>> units{
        {tebibyte, " TB"}, {gibibyte, " GB"}, {mebibyte, " MB"}, {kibibyte, " KB"}};
    for (const int decimals : {2, 6}) {
        for (const auto& [unit, suffix] : units) {
            QString text = decimalText(size / unit, decimals) + suffix;
            if (size >= unit && parseSize(text).value_or(Bytes()) == size)
                return text;
        }
    }
    return QString::number(size.count()) + " B";
}

QString exactText(Duration time) {
    return timeIn(time, {{hour, "%1 h"}, {minute, "%1 min"}, {second, "%1 s"}});
}

QString exactText(Cores cores) {
    return decimalText(cores / core, 6);
}

QString exactText(Percent share) {
    return QString::number(share.count());
}

} // namespace jobfit
