#pragma once

#include <QProcessEnvironment>
#include <QString>

// Linking this gives a test an empty config folder, no site folder, the C locale, the built programs on its
// path and no need for a display.

namespace jobfit::testing {

/// A path under tests/.
QString testPath(const QString& relative);
/// One of the built programs.
QString programPath(const QString& name);

/// Where this test's user keeps profiles and recipes.
QString userDataFolder();

QString contentsOf(const QString& path);
/// Makes the folders too.
void writeFile(const QString& path, const QByteArray& bytes);

struct Finished {
    int status = -1;
    QString output;
    QString errors;
};

struct RunOptions {
    QString folder{};
    QString input{};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

Finished run(const QString& program, const QStringList& arguments, const RunOptions& options = {});

} // namespace jobfit::testing
