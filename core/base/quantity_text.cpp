#include "core/base/quantity_text.h"

#include "core/base/quantity_parser.h"
#include "core/base/translation.h"

#include <QStringList>

namespace jobfit {
namespace {

struct Clock {
    qint64 hours;
    qint64 minutes;
    qint64 seconds;
};

Clock clockOf(Duration time) {
    return {time.count() / 3600, time.count() / 60 % 60, time.count() % 60};
}

QString joinNonZero(std::initializer_list<std::pair<qint64, QString>> parts) {
    QStringList words;
    for (const auto& [count, pattern] : parts) {
        if (count > 0)
            words << pattern.arg(count);
    }
    return words.isEmpty() ? std::prev(parts.end())->second.arg(0) : words.join(' ');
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
    const Clock clock = clockOf(time >= hour ? time.roundedUp(minute) : time);
    // Clusters state their limits in hours, so days appear only where hours get hard to read.
    const qint64 days = clock.hours >= 100 ? clock.hours / 24 : 0;
    return joinNonZero({{days, Tr::tr("%1 d")},
                        {clock.hours - days * 24, Tr::tr("%1 h")},
                        {clock.minutes, Tr::tr("%1 min")},
                        {clock.seconds, Tr::tr("%1 s")}});
}

QString displayText(Cores cores) {
    if (cores.roundedDown(core) == cores)
        return Tr::tr("%n core(s)", nullptr, static_cast<int>(cores.covering(core)));
    return Tr::tr("%1 cores").arg(exactText(cores));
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
    const Clock clock = clockOf(time);
    return joinNonZero({{clock.hours, "%1 h"}, {clock.minutes, "%1 min"}, {clock.seconds, "%1 s"}});
}

QString exactText(Cores cores) {
    return decimalText(cores / core, 3);
}

QString exactText(Percent share) {
    return QString::number(share.count());
}

} // namespace jobfit
