#include "core/script/sbatch_option.h"

#include "core/script/quoting.h"

namespace jobfit {

QString directive(SbatchOption option, const QString& value) {
    const QString line = "#SBATCH --" + idOf(option);
    return value.isEmpty() ? line : line + '=' + directiveWord(value);
}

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

} // namespace jobfit
