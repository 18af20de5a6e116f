#include "core/base/error.h"

#include <QStringList>

namespace jobfit {

QString Error::toString() const {
    QStringList parts{line > 0 ? file + ':' + QString::number(line) : file, key, message};
    parts.removeAll(QString());
    return parts.join(": ");
}

} // namespace jobfit
