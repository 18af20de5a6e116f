#include "app/wizard/bundle.h"

#include <QDir>
#include <QFontDatabase>

namespace {

void put(const QByteArray& name, const std::optional<QByteArray>& value) {
    value ? qputenv(name.constData(), *value) : qunsetenv(name.constData());
}

} // namespace

BundleEnvironment::BundleEnvironment() {
    const QString fonts =
        QFileInfo(QFileInfo("/proc/self/exe").symLinkTarget()).dir().filePath("../share/fonts/fonts.conf");
    if (!QFileInfo::exists(fonts) || !QFileInfo::exists(QFileInfo(fonts).dir().filePath("../../bin/qt.conf")))
        return;
    const auto replace = [this](const QByteArray& name, const std::optional<QByteArray>& value) {
        m_users[name] =
            qEnvironmentVariableIsSet(name.constData()) ? std::optional(qgetenv(name.constData())) : std::nullopt;
        put(name, value);
    };
    replace("FONTCONFIG_FILE", QFile::encodeName(QDir::cleanPath(fonts)));
    // A loaded module may point these at another Qt.
    for (const char* name :
         {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_PLATFORMTHEME", "FONTCONFIG_PATH"})
        replace(name, std::nullopt);
    replace("QT_XCB_GL_INTEGRATION", "none");
}

BundleEnvironment::~BundleEnvironment() {
    // Fonts are looked for only when the first is needed.
    if (!m_users.isEmpty())
        QFontDatabase::families();
    for (auto variable = m_users.cbegin(); variable != m_users.cend(); ++variable)
        put(variable.key(), variable.value());
}
