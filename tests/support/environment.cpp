#include "tests/support/environment.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace jobfit::testing {
namespace {

struct Isolation {
    QTemporaryDir config;

    Isolation() noexcept {
        qputenv("XDG_CONFIG_HOME", config.filePath("user").toUtf8());
        qputenv("XDG_CONFIG_DIRS", config.filePath("site").toUtf8());
        qputenv("XDG_STATE_HOME", config.filePath("state").toUtf8());
        qputenv("XDG_RUNTIME_DIR", config.path().toUtf8());
        qputenv("PATH", JOBFIT_BIN_DIR ":" + qgetenv("PATH"));
        qputenv("LC_ALL", "C.UTF-8");
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("XDG_CURRENT_DESKTOP");
        qunsetenv("LANGUAGE");
        qunsetenv("SLURM_CONF");
        // After a crash in malloc, Qt Test would wait for ever to start a debugger.
        qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    }
};

const Isolation isolation;

} // namespace

QString testPath(const QString& relative) {
    return JOBFIT_TESTS_DIR "/" + relative;
}

QString programPath(const QString& name) {
    return JOBFIT_BIN_DIR "/" + name;
}

QString userDataFolder() {
    return isolation.config.filePath("user/jobfit");
}

QString contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : "<cannot read " + path + '>';
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

Finished run(const QString& program, const QStringList& arguments, const RunOptions& options) {
    QProcess process;
    process.setWorkingDirectory(options.folder);
    process.setProcessEnvironment(options.environment);
    process.start(program, arguments);
    process.write(options.input.toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(240'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, program + ": " + process.errorString()};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace jobfit::testing
