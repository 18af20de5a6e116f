#include "core/base/translation.h"

#include <QTranslator>

namespace jobfit {
namespace {

// The source text says "%n core(s)". The English catalogue holds the real plurals, under any other language.
void installEnglish() {
    installTranslations(QLocale::English);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglish)

QString translateData(const QString& text) {
    return text.isEmpty() ? text : QCoreApplication::translate("data", text.toUtf8().constData());
}

void installTranslations(const QLocale& locale) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, "jobfit", "_", ":/jobfit/translations"))
        QCoreApplication::installTranslator(translator);
}

} // namespace jobfit
