#pragma once

#include <QCoreApplication>
#include <QLocale>

namespace jobfit {

/// The one translation context of jobfit's own text. It has the class's name, which lupdate falls back on where a
/// template confuses it.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Translates text from a profile or recipe. Text that jobfit does not ship comes back unchanged.
QString translateData(const QString& text);

/// Has the running application speak the language of `locale`, or else English. English needs no call.
void installTranslations(const QLocale& locale = QLocale());

} // namespace jobfit
