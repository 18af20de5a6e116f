#include "core/planner/state_folder.h"

#include "core/base/text_file.h"

#include <QDir>

namespace jobfit {

QString stateFolder() {
    const QString home = qEnvironmentVariable("XDG_STATE_HOME");
    return (home.startsWith('/') ? home : QDir::homePath() + "/.local/state") + "/jobfit";
}

Result<void> writeState(const QString& path, const QString& text) {
    QFileInfo(path).dir().mkpath(".");
    QFile::setPermissions(stateFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return writeTextFile(path, text);
}

} // namespace jobfit
