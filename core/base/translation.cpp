#include "core/base/translation.h"

#include <QLibraryInfo>
#include <QTranslator>

namespace jobfit {
namespace {

constexpr const char* catalogues = ":/jobfit/translations";
constexpr const char* languageMark = "language";

// The source text says "%n core(s)". The English catalogue holds the real plurals, under any other language.
void installEnglish() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load("jobfit_en.qm", catalogues))
        QCoreApplication::installTranslator(translator);
}

bool install(const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(languageMark);
    return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglish)

QString translateData(const QString& text) {
    return text.isEmpty() ? text : QCoreApplication::translate("data", text.toUtf8().constData());
}

void installTranslations(const QLocale& locale) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(languageMark));
    // Qt's own buttons follow only where jobfit has the language too.
    if (locale.language() != QLocale::C && locale.language() != QLocale::English &&
        install(locale, "jobfit", catalogues))
        install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace jobfit
