#include "app/cli/verbs.h"

#include "core/base/translation.h"

#include <cstdio>

using namespace jobfit;
using namespace jobfit::cli;

namespace {

struct Verb {
    QString name;
    VerbResult (*run)(const QStringList&);
    QString summary;
};

VerbResult dispatch(const QStringList& arguments) {
    const QList<Verb> verbs{{"plan", plan, Tr::tr("size a job and print its sbatch script")},
                            {"check", checkCommand, Tr::tr("find what will go wrong with a script, and fix it")},
                            {"read", cli::read, Tr::tr("find what a run used, in its log or a tool's output")},
                            {"measure", measureCommand, Tr::tr("run a command, and record what it uses")},
                            {"cluster", cluster, Tr::tr("list the clusters, or show one's tiers and limits")},
                            {"recipes", recipes, Tr::tr("list the workloads, or show one's settings")}};
    const QString first = arguments.value(0);
    QList<QStringList> rows;
    for (const Verb& verb : verbs) {
        if (verb.name == first)
            return verb.run(arguments);
        rows.append({"  " + verb.name, verb.summary});
    }
    const QString usage = Tr::tr("Usage: jobfit-cli VERB [options]") + "\n\n" + columns(rows) + '\n' +
                          Tr::tr("jobfit-cli VERB --help lists a verb's options.");
    if (first == "--version")
        print("jobfit " JOBFIT_VERSION "\n");
    else if (first == "--help" || first == "-h" || first == "help")
        print(usage + '\n');
    else
        return failure((first.isEmpty() ? Tr::tr("Name a verb.") : Tr::tr("There is no verb “%1”.").arg(first)) + '\n' +
                       usage);
    return ExitStatus::Fine;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    installTranslations();
    VerbResult result = dispatch(QCoreApplication::arguments().mid(1));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        result = failure(Tr::tr("Standard output cannot be written."));
    if (!result)
        printError("jobfit-cli: " + result.error().toString());
    return static_cast<int>(result.value_or(ExitStatus::BadCall));
}
