#include "core/script/check_parts.h"

#include "core/base/quantity_parser.h"
#include "core/base/spelling.h"
#include "core/base/translation.h"

namespace jobfit::check {
namespace {

using Option = SbatchOption;

const QStringList& optionNames() {
    static const QStringList names = [] {
        QStringList all;
        for (const OptionSpec& spec : sbatchOptions())
            all << spec.name.toString();
        return all;
    }();
    return names;
}

/// What people write for an option, from other schedulers, older Slurms or plain English.
QStringList meantBy(const QString& name) {
    static const QHash<QString, QStringList> known{{"memory", {"mem"}},
                                                   {"ram", {"mem"}},
                                                   {"walltime", {"time"}},
                                                   {"time-limit", {"time"}},
                                                   {"timelimit", {"time"}},
                                                   {"name", {"job-name"}},
                                                   {"queue", {"partition"}},
                                                   {"workdir", {"chdir"}},
                                                   {"share", {"oversubscribe"}},
                                                   {"email", {"mail-user"}},
                                                   {"project", {"account"}},
                                                   {"nnodes", {"nodes"}},
                                                   {"node", {"nodes"}},
                                                   {"ntask", {"ntasks"}},
                                                   {"gpu", {"gpus"}},
                                                   {"ngpus", {"gpus"}},
                                                   {"cpus", {"cpus-per-task"}},
                                                   {"cpu", {"cpus-per-task"}},
                                                   {"ncpus", {"cpus-per-task"}},
                                                   {"stdout", {"output"}},
                                                   {"stderr", {"error"}},
                                                   {"cpus-per-node", {"cpus-per-task", "ntasks-per-node"}},
                                                   {"mem-per-node", {"mem"}},
                                                   {"mem-per-core", {"mem-per-cpu"}}};
    for (const OptionSpec& spec : sbatchOptions()) {
        if (name.size() == 1 && name[0] == QLatin1Char(spec.letter))
            return {spec.name.toString()};
    }
    const QString plain = name.toLower().replace('_', '-');
    return known.contains(plain) ? known[plain] : nearestWords(plain, optionNames());
}

/// `-mem=2G` is read as `-m em=2G`, and `-partition=gpu` even as a partition.
void checkSingleDashes(Subject& subject) {
    for (const DirectiveWord& word : std::as_const(subject.header.words)) {
        const QString name = word.unquoted.section('=', 0, 0).mid(1);
        if (!word.text.startsWith('-') || subject.faultyLines.contains(word.line) || !optionNames().contains(name))
            continue;
        subject.addFault(Severity::Error, "single-dash", word.line,
                         Tr::tr("With one dash, sbatch reads -%1 as the option -%2.").arg(name, name.left(1)),
                         Tr::tr("A long option takes two dashes."),
                         {certain(editFix(Tr::tr("Write %1").arg("--" + name), {{word.span.offset, 0, "-"}}))});
    }
}

void checkEqualSigns(Subject& subject) {
    const QList<DirectiveWord>& words = subject.header.words;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const DirectiveWord& word = words[index];
        const auto following = [&](qsizetype step) {
            const DirectiveWord next = words.value(index + step);
            return next.line == word.line ? next : DirectiveWord();
        };
        if (!word.text.startsWith('-') || subject.faultyLines.contains(word.line))
            continue;
        const qsizetype equals = word.text.indexOf('=');
        const bool isShort = !word.text.startsWith(u"--");
        const DirectiveWord next = following(1);
        const bool endsInSign = equals == word.text.size() - 1 && !next.text.isEmpty() && !next.text.startsWith('-');
        const bool signFollows = equals < 0 && next.unquoted.startsWith('=') && next.text.startsWith('=');
        const bool shortWithSign = isShort && equals == 2 && word.unquoted.startsWith(word.text.left(3));
        const QStringView written = subject.header.script.sliced(word.span.offset, word.span.length);
        if ((!endsInSign && !signFollows && !shortWithSign) || !written.startsWith(word.text.left(equals)))
            continue;
        const qsizetype nameEnd = word.span.offset + (equals < 0 ? word.span.length : equals);
        qsizetype valueStart = nameEnd + 1;
        if (endsInSign)
            valueStart = next.span.offset;
        else if (signFollows)
            valueStart = next.text == u"=" && following(2).line > 0 ? following(2).span.offset : next.span.offset + 1;
        const bool hasStray = endsInSign || next.text == u"=";
        const auto isSpoilt = [&](const Directive& one) {
            return one.name.span.offset == word.span.offset && !isValid(one);
        };
        const auto isMisread = [&](const Misreading& one) { return one.word.line == word.line; };
        subject.addFault(
            hasStray || std::ranges::any_of(subject.header.all, isSpoilt) ||
                    std::ranges::any_of(subject.header.misreadings, isMisread)
                ? Severity::Error
                : Severity::Warning,
            "equals-sign", word.line,
            hasStray ? Tr::tr("With a space beside the =, sbatch does not find the value, and refuses the script.")
                     : Tr::tr("sbatch takes the = as part of the value."),
            Tr::tr("Write --option=value with no spaces, or -o value with no =."),
            {certain(editFix(Tr::tr("Close it up"), {{nameEnd, valueStart - nameEnd, isShort ? " " : "="}}))});
    }
}

void reportUnknown(Subject& subject, const Misreading& misreading) {
    const DirectiveWord& word = misreading.word;
    const QString written = word.text.section('=', 0, 0);
    const QString name = written.mid(written.startsWith(u"--") ? 2 : 1);
    if (name.startsWith(u"container-") || name == u"x11") {
        subject.addFault(Severity::Note, "plugin-option", word.line,
                         Tr::tr("%1 is not one of Slurm's own options.").arg(written),
                         Tr::tr("It works only where the cluster has a plugin for it."));
        return;
    }
    QStringList names = meantBy(name);
    if (names.isEmpty() || (misreading.kind == Misreading::Ambiguous && names.size() > 1))
        names = misreading.candidates;
    QList<Fix> fixes;
    const bool isUnquoted = subject.header.script.sliced(word.span.offset).startsWith(written);
    for (const QString& meant : names.mid(0, isUnquoted ? 4 : 0))
        fixes << editFix(Tr::tr("Write %1").arg("--" + meant), {{word.span.offset, written.size(), "--" + meant}});
    // A site's plugin may add an option, so only a slip of case, dashes or one letter is certain.
    if (fixes.size() == 1 && name.size() > 2 && editDistance(QString(name).replace('_', '-'), names.first()) <= 1)
        fixes.first().isCertain = true;
    const bool isAmbiguous = misreading.kind == Misreading::Ambiguous;
    subject.addFault(Severity::Error, isAmbiguous ? "ambiguous-option" : "unknown-option", word.line,
                     (isAmbiguous ? Tr::tr("%1 is the start of several options, so sbatch refuses the script.")
                                  : Tr::tr("sbatch has no option %1, and refuses the script."))
                         .arg(written.left(60)),
                     names.isEmpty() ? Tr::tr("Remove it, unless your cluster adds that option.")
                                     : Tr::tr("Did you mean --%1?").arg(names.mid(0, 4).join(", --")),
                     fixes);
}

void reportStray(Subject& subject, const DirectiveWord& word) {
    const QList<Directive>& all = subject.header.all;
    const auto after =
        std::ranges::find_if(all, [&](const Directive& one) { return one.name.span.offset > word.span.offset; });
    const Directive* before =
        after != all.begin() && std::prev(after)->line() == word.line ? &*std::prev(after) : nullptr;
    const QString name = word.text.section('=', 0, 0);
    QString remedy = Tr::tr("Put a value that has spaces in quotes, and a # before a remark.");
    QList<Fix> fixes;
    if (before == nullptr && optionNames().contains(name) && word.text.contains('=')) {
        remedy = Tr::tr("An option begins with two dashes.");
        fixes << certain(editFix(Tr::tr("Write %1").arg("--" + name), {{word.span.offset, 0, "--"}}));
    } else if (before != nullptr) {
        const Span gap{before->span().end(), word.span.offset - before->span().end()};
        const bool isUnit = before->spec->kind == ValueKind::Size && parseSlurmCount(before->value) &&
                            parseSize(before->value + word.text);
        if (isUnit || before->value.endsWith(',') ||
            (!before->spec->needsValue() && before->spec->kind != ValueKind::None && before->value.isEmpty())) {
            remedy = Tr::tr("A value has no spaces in it.");
            fixes << certain(editFix(Tr::tr("Close it up"), {gap.replacedBy(before->spec->needsValue() ? "" : "=")}));
        } else {
            fixes << editFix(Tr::tr("Make it a remark"), {{word.span.offset, 0, "# "}});
        }
        if (before->spec->kind == ValueKind::Text && !fixes.first().isCertain) {
            QString value = before->value;
            TextEdit quoting;
            for (const DirectiveWord& next : std::as_const(subject.header.words)) {
                if (next.line != word.line || next.span.offset < word.span.offset)
                    continue;
                if (next.text.startsWith('-'))
                    break;
                value += ' ' + next.text;
                quoting.length = next.span.end() - before->valueWord.span.offset;
            }
            const TextEdit changed = subject.header.changing(*before, value);
            if (quoting.length > 0)
                fixes.prepend(editFix(Tr::tr("Quote it"), {{changed.offset, quoting.length, changed.replacement}}));
        }
    }
    subject.addFault(
        Severity::Error, "stray-word", word.line,
        Tr::tr("“%1” is neither an option nor a value, so sbatch refuses the script.").arg(word.text.left(60)), remedy,
        fixes);
}

void checkMisreadings(Subject& subject) {
    // Working out a fix takes a pass over the directives, and nobody needs it for the thousandth mistake.
    constexpr qsizetype mostReported = 200;
    for (const Misreading& misreading : subject.header.misreadings.mid(0, mostReported)) {
        const DirectiveWord& word = misreading.word;
        if (subject.faultyLines.contains(word.line))
            continue;
        switch (misreading.kind) {
        case Misreading::Unknown:
        case Misreading::Ambiguous: reportUnknown(subject, misreading); break;
        case Misreading::Stray: reportStray(subject, word); break;
        case Misreading::OpenQuote:
            subject.addFault(Severity::Error, "open-quote", word.line,
                             Tr::tr("A quote is not closed, so sbatch refuses the script."),
                             Tr::tr("Close it, or put a backslash before an apostrophe."));
            break;
        case Misreading::MissingValue:
            subject.addFault(Severity::Error, "missing-value", word.line,
                             Tr::tr("%1 has no value, so sbatch refuses the script.").arg(word.text),
                             Tr::tr("Give it one, or remove it."));
            break;
        case Misreading::UnwantedValue:
            subject.addFault(
                Severity::Error, "unwanted-value", word.line,
                Tr::tr("%1 takes no value, so sbatch refuses the script.").arg(word.text.section('=', 0, 0)),
                Tr::tr("Write it alone, or remove it."));
            break;
        }
    }
}

struct Advice {
    QString remedy;
    /// What was surely meant, in Slurm's notation.
    QString value{};
};

Advice adviceOn(const Directive& directive) {
    const QString& value = directive.value;
    switch (directive.spec->kind) {
    case ValueKind::Size:
        return {Tr::tr("Write a whole number and K, M, G or T, such as 1536M."),
                parseSize(value).transform(slurmSize).value_or(QString())};
    case ValueKind::Time:
        return {Tr::tr("Write hours:minutes:seconds, or days-hours:minutes:seconds."),
                parseDuration(value).transform(slurmTime).value_or(QString())};
    case ValueKind::Count: return {Tr::tr("Write a whole number above zero.")};
    case ValueKind::Nodes: return {Tr::tr("Write a number, or a range such as 2-4.")};
    case ValueKind::Gres: {
        QStringList fields = QString(value).replace('=', ':').split(':');
        if (fields.first().startsWith(u"gpu", Qt::CaseInsensitive) && fields.first().size() <= 4)
            fields.first() = "gpu";
        if (fields.size() == 3 && parseSlurmCount(fields[1]))
            fields.swapItemsAt(1, 2);
        return {Tr::tr("Write gpu:COUNT or gpu:TYPE:COUNT."), fields.first() == u"gpu" ? fields.join(':') : QString()};
    }
    case ValueKind::Gpus:
        return {Tr::tr("Write COUNT or TYPE:COUNT."), value.startsWith(u"gpu:") ? value.mid(4) : QString()};
    case ValueKind::Array: return {Tr::tr("Write a range or a list, such as 0-9, 1-99:2 or 1,3,7%2.")};
    case ValueKind::Signal: return {Tr::tr("Write a signal and whole seconds up to 65535, such as B:USR1@300.")};
    case ValueKind::MailType: return {mailTypeRemedy()};
    default: return {Tr::tr("man sbatch lists what it takes.")};
    }
}

void checkValue(Subject& subject, const Directive& directive) {
    const QString name = "--" + directive.spec->name.toString();
    const int line = directive.line();
    if (directive.valueWord.line != line && directive.value.startsWith('-')) {
        subject.addFault(Severity::Error, "missing-value", line,
                         Tr::tr("%1 has no value, so sbatch takes the next directive for one.").arg(name),
                         Tr::tr("Give it one, or remove it."),
                         {editFix(Tr::tr("Remove it"), {subject.header.removing(directive)})});
    } else if (!isValid(directive)) {
        Directive repaired = directive;
        Advice advice = adviceOn(directive);
        repaired.value = advice.value;
        if (directive.value.contains('$'))
            advice.remedy =
                Tr::tr("No shell reads a directive. Write the value out, or give it on sbatch's command line.");
        // 24.11 takes gpu=1.
        const bool isTakenLater = directive.option == Option::Gres && directive.value.startsWith(u"gpu=") &&
                                  parseSlurmCount(directive.value.mid(4));
        subject.addFault(
            isTakenLater ? Severity::Warning : Severity::Error, isTakenLater ? "slurm-version" : "bad-value", line,
            (isTakenLater ? Tr::tr("Older versions of Slurm refuse “%1” as the value of %2.")
                          : Tr::tr("Slurm refuses “%1” as the value of %2."))
                .arg(directive.value.left(60), name),
            advice.remedy,
            !advice.value.isEmpty() && isValid(repaired) ? QList{certain(subject.valueFix(directive, advice.value))}
                                                         : QList<Fix>());
    } else if (!directive.spec->since.isEmpty()) {
        subject.add(Severity::Note, "slurm-version", line,
                    Tr::tr("%1 needs Slurm %2 or later.").arg(name, directive.spec->since),
                    Tr::tr("sbatch --version tells which the cluster has."));
    } else if (directive.isAmbiguousLater) {
        subject.add(Severity::Warning, "slurm-version", line,
                    Tr::tr("Later versions of Slurm have several options that start like this one, and refuse it."),
                    Tr::tr("Write %1 in full.").arg(name));
    }
}

void checkExclusions(Subject& subject) {
    for (const auto& [one, other] : exclusiveOptions) {
        const Directive* first = subject.sound(one);
        const Directive* last = subject.sound(other);
        if (first == nullptr || last == nullptr)
            continue;
        if (last < first)
            std::swap(first, last);
        const auto keeping = [&](const Directive& kept, const Directive& dropped) {
            QList<TextEdit> edits;
            for (const Directive& each : std::as_const(subject.header.all)) {
                if (each.option == dropped.option && each.component == 0)
                    edits << subject.header.removing(each);
            }
            return editFix(Tr::tr("Keep %1").arg(optionText(*kept.option, kept.value)), edits);
        };
        subject.add(Severity::Error, "exclusive-options", last->line(),
                    Tr::tr("sbatch refuses --%1 together with --%2, on line %3.")
                        .arg(last->spec->name, first->spec->name, QString::number(first->line())),
                    Tr::tr("Keep one of them."), {keeping(*first, *last), keeping(*last, *first)});
    }
}

void checkLayout(Subject& subject) {
    const Directives& header = subject.header;
    const Request& request = subject.request;
    const auto count = [&](Option option) { return parseSlurmCount(header.value(option)); };
    const auto refuse = [&](Option option, const QString& message, const QString& remedy) {
        if (const Directive* directive = subject.sound(option))
            subject.add(Severity::Error, "layout", directive->line(), message, remedy);
    };
    const std::optional<int> nodes = count(Option::Nodes);
    if (nodes && count(Option::Tasks) && count(Option::TasksPerNode) &&
        count(Option::TasksPerNode) < request.tasksPerNode) {
        refuse(Option::Tasks, Tr::tr("The tasks do not fit the nodes with so few on each, so Slurm refuses the job."),
               Tr::tr("Give two of --ntasks, --nodes and --ntasks-per-node."));
    }
    if (const Directive* cores = subject.sound(Option::CpusPerGpu); cores != nullptr && request.totalGpus() == 0) {
        subject.add(Severity::Warning, "slurm-version", cores->line(),
                    Tr::tr("The job asks for cores for each GPU, and for no GPU. Later versions of Slurm refuse that."),
                    Tr::tr("Add --gres=gpu:1, or use --cpus-per-task."));
    }
    const auto mayNameGpus = [](const Directive& one) {
        return one.spec->name == u"gpus-per-socket" || one.spec->name == u"tres-per-task";
    };
    if (request.totalGpus() == 0 && subject.faultyLines.isEmpty() && std::ranges::none_of(header.all, mayNameGpus)) {
        refuse(Option::MemoryPerGpu, Tr::tr("The job asks for memory for each GPU, and for no GPU."),
               Tr::tr("Add --gres=gpu:1, or use --mem."));
    }
    if (request.time && parseSlurmTime(header.value(Option::TimeMin)) > request.time)
        refuse(Option::TimeMin, Tr::tr("--time-min is longer than --time, so Slurm refuses the job."),
               Tr::tr("Shorten it, or ask for more time."));
    const qint64 gpusInJob = parseGpus(header.value(Option::Gpus)).value_or(QList<Gres>()).value(0, {{}, {}, 0}).count;
    const bool isOneKind = gpusInJob > 0 && !header.value(Option::Gpus).contains(',');
    if (isOneKind && gpusInJob < request.nodes)
        refuse(Option::Gpus, Tr::tr("The job has fewer GPUs than nodes, so Slurm refuses it."),
               Tr::tr("--gpus counts for the whole job."));
    else if (isOneKind &&
             (gpuDirective(header)->option == Option::Gres || header.find(Option::GpusPerNode) != nullptr) &&
             request.gpusPerNode &&
             (gpusInJob % *request.gpusPerNode != 0 || (nodes && gpusInJob != request.totalGpus())))
        refuse(Option::Gpus, Tr::tr("The job's GPUs in all do not agree with those on each node, so Slurm refuses it."),
               Tr::tr("Ask for GPUs with one option."));
    if (mixesGpuTypes(header) && subject.faultyLines.isEmpty())
        refuse(*gpuDirective(header)->option,
               Tr::tr("Slurm refuses a job that asks for GPUs both with a type and without."),
               Tr::tr("Ask for GPUs with one option."));
    if (header.findAny({Option::Tasks, Option::Gpus, Option::Nodes, Option::TasksPerNode}) == nullptr)
        refuse(Option::GpusPerTask, Tr::tr("Slurm refuses --gpus-per-task without a number of tasks."),
               Tr::tr("Add --ntasks."));
}

} // namespace

QString mailTypeRemedy() {
    return Tr::tr("Choose from BEGIN, END, FAIL, REQUEUE, TIME_LIMIT, ALL and NONE.");
}

void checkOptions(Subject& subject) {
    checkSingleDashes(subject);
    checkEqualSigns(subject);
    checkMisreadings(subject);
    for (const Directive& directive : std::as_const(subject.header.all)) {
        if (subject.isSound(directive))
            checkValue(subject, directive);
    }
    checkExclusions(subject);
    checkLayout(subject);
}

} // namespace jobfit::check
