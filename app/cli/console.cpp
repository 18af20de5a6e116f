#include "app/cli/console.h"

#include "app/cli/plan_options.h"
#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/script/quoting.h"

#include <QJsonDocument>

#include <cstdio>

namespace jobfit::cli {

// main checks the stream for a failed write once, at the end.
void print(const QString& text) {
    static_cast<void>(std::fputs(text.toUtf8().constData(), stdout));
}

void printError(const QString& text) {
    static_cast<void>(std::fputs((text + '\n').toUtf8().constData(), stderr));
}

void printJson(const QJsonObject& object) {
    print(QString::fromUtf8(QJsonDocument(object).toJson()));
}

void printDiagnostics(const Diagnostics& diagnostics, const QString& script) {
    for (const Diagnostic& found : diagnostics) {
        const QString place = found.line ? script + ':' + QString::number(*found.line) + ": " : QString();
        printError(place +
                   QString("%1 [%2]: %3").arg(severityTitle(found.severity), found.code, oneLine(found.message)));
        if (!found.remedy.isEmpty())
            printError("  " + found.remedy);
        for (const Fix& fix : found.fixes) {
            const QString options = fix.isCertain ? "--fix" : optionsFor(fix);
            printError("  " +
                       oneLine(options.isEmpty() ? Tr::tr("Choice: %1").arg(fix.label) : fix.label + ": " + options));
        }
    }
}

QString columns(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column] + '\n';
    }
    return text;
}

Result<bool> parseArguments(QCommandLineParser& parser, const QStringList& arguments, qsizetype mostPositional) {
    parser.addOption({{"h", "help"}, Tr::tr("Print this help.")});
    if (!parser.parse(arguments))
        return failure(parser.errorText());
    if (parser.isSet("help")) {
        // Qt's usage line names the program, and knows nothing of verbs.
        QString help = parser.helpText();
        print(help.insert(help.indexOf(" ["), ' ' + arguments.first()));
        return false;
    }
    if (parser.positionalArguments().size() > mostPositional) {
        return failure(Tr::tr("“%1” was not expected. Put a value that has spaces in quotes.")
                           .arg(parser.positionalArguments().at(mostPositional)));
    }
    return true;
}

Result<void> writeOutput(const QString& path, const QString& text) {
    if (path != "-" && path != "/dev/stdout")
        return writeTextFile(path, text);
    print(text);
    return {};
}

} // namespace jobfit::cli
