#include "core/base/data_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace jobfit {

QStringList dataFolders() {
    QStringList folders;
    for (const QString& config : QStandardPaths::standardLocations(QStandardPaths::GenericConfigLocation))
        folders << config + "/jobfit";
    if (QCoreApplication::instance() != nullptr)
        folders << QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/jobfit");
    return folders << ":/jobfit";
}

QMap<QString, QString> dataFiles(const QString& subfolder) {
    QMap<QString, QString> files;
    for (const QString& folder : dataFolders()) {
        for (const QFileInfo& file : QDir(folder + '/' + subfolder).entryInfoList(QDir::Files, QDir::NoSort)) {
            const QString id = file.completeBaseName().toLower();
            if (file.suffix().compare("toml", Qt::CaseInsensitive) == 0 && !files.contains(id))
                files.insert(id, file.filePath());
        }
    }
    return files;
}

} // namespace jobfit
