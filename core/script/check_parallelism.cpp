#include "core/script/check_parts.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/plan/launchers.h"
#include "core/sizing/request_check.h"

#include <QRegularExpression>

namespace jobfit::check {
namespace {

using Option = SbatchOption;

/// Programs that start their own ranks, and ways to reach the allocation's other nodes.
bool spreadsItself(QStringView code) {
    return launchesTasks(code) ||
           hasWord(code, {u"SLURM_JOB_NODELIST", u"SLURM_NODELIST", u"ssh", u"pdsh", u"orca", u"fluent", u"comsol",
                          u"abaqus", u"starccm", u"cfx5solve", u"molpro", u"paramrun", u"deepspeed", u"horovodrun"});
}

/// What another script does is out of sight.
bool callsScript(const ShellCommand& command) {
    const bool isShell = command.program == u"bash" || command.program == u"sh";
    return command.program.endsWith(u".sh") || (isShell && command.arguments().value(0).plain().endsWith(u".sh"));
}

bool runsSideBySide(const ShellBody& body) {
    return hasWord(body.code, {u"parallel", u"xargs"}) ||
           std::ranges::contains(body.commands, ShellCommand::Background, &ShellCommand::ending);
}

Fix asThreads(const Subject& subject) {
    const Directives& header = subject.header;
    const Request& request = subject.request;

    QList<TextEdit> edits{header.setting(Option::CpusPerTask, QString::number(request.coresPerNode()))};
    for (const Option option : {Option::Nodes, Option::Tasks, Option::TasksPerNode}) {
        if (header.find(option) != nullptr)
            edits << header.setting(option, "1");
    }
    for (const ShellCommand& command : subject.body.commands) {
        for (const ShellWord& word : command.words) {
            for (const QStringView name : {u"SLURM_NTASKS_PER_NODE", u"SLURM_NTASKS", u"SLURM_NPROCS"}) {
                if (const qsizetype at = word.text.indexOf(name); at >= 0 && hasWord(word.text, {name})) {
                    edits.append({word.offset + at, name.size(), "SLURM_CPUS_PER_TASK"});
                    break;
                }
            }
        }
    }
    return editFix(Tr::tr("One task with %1").arg(displayText(core * request.coresPerNode())), edits);
}

/// Gives whether it found one.
bool checkLauncher(Subject& subject) {
    const Request& request = subject.request;
    const ShellBody& body = subject.body;
    if (request.tasks <= 1 || spreadsItself(body.code))
        return false;
    const Directive* nodes = request.nodeCount() > 1 ? subject.sound(Option::Nodes) : nullptr;
    const Directive* tasks = request.tasksPerNode > 1 || nodes == nullptr
                                 ? subject.header.findAny({Option::Tasks, Option::TasksPerNode})
                                 : nullptr;
    const bool isOnOneNode = request.nodes == 1;
    if (isOnOneNode &&
        (runsSideBySide(body) || body.code.contains(u"SLURM_NTASKS") || body.code.contains(u"SLURM_NPROCS")))
        return false;
    const Severity severity = std::ranges::any_of(body.commands, callsScript) ? Severity::Note : Severity::Warning;
    const QString remedy =
        Tr::tr("For threads, ask for one task and --cpus-per-task. For MPI, start the program with srun.");
    const QList<Fix> fixes{asThreads(subject), subject.allowing("no-launcher", Tr::tr("It starts them itself"))};
    if (nodes != nullptr) {
        subject.add(
            severity, "no-launcher", nodes->line(),
            Tr::tr("Nothing starts the program on the other nodes, so it runs on the first and the rest sit idle."),
            remedy, fixes);
    }
    if (tasks != nullptr && subject.isSound(*tasks) && (nodes == nullptr || tasks->line() != nodes->line())) {
        subject.add(
            severity, "no-launcher", tasks->line(),
            Tr::tr("The script asks for %1 tasks, and runs the program once. Tasks can land on other nodes, where "
                   "its threads cannot reach them.")
                .arg(*request.tasks),
            remedy, fixes);
    }
    return true;
}

struct Count {
    int value = 0;
    Span span;
};

/// The number in `NAME=4`, or in the word after `NAME`, if that is one of `names`.
std::optional<Count> countAt(const ShellCommand& command, qsizetype index, const QStringList& names) {
    const ShellWord& word = command.words.at(index);
    const qsizetype equals = word.text.indexOf('=');
    if (!names.contains(word.text.left(equals).toString().replace('_', '-'), Qt::CaseInsensitive))
        return std::nullopt;
    const ShellWord number =
        equals < 0 ? command.words.value(index + 1) : ShellWord{word.text.sliced(equals + 1), word.offset + equals + 1};
    const std::optional<int> value = parseSlurmCount(number.plain());
    return value ? std::optional(Count{*value, number.span()}) : std::nullopt;
}

qint64 coresOfAProcess(const Subject& subject) {
    const QString& code = subject.body.code;
    const Request& request = subject.request;
    // A launcher that is given counts of its own may put fewer ranks on a node than there are tasks.
    const bool laysOutItself =
        hasWord(code, {u"-c", u"--cpus-per-task"}) ||
        (!hasWord(code, {u"srun"}) && hasWord(code, {u"-np", u"-n", u"-ppn", u"--map-by", u"-npernode"}));
    return launchesTasks(code) && (request.cpusPerTask > 1 || !laysOutItself) ? request.cpusPerTask.value_or(1)
                                                                              : request.coresPerNode();
}

class ThreadCheck {
public:
    explicit ThreadCheck(Subject& subject)
        : m_subject(subject), m_request(subject.request), m_cores(coresOfAProcess(subject)) {}

    void run() {
        for (const ShellCommand& command : std::as_const(m_subject.body.commands)) {
            for (qsizetype index = 0; index < command.words.size(); ++index)
                checkWord(command, index);
        }
        const QString& code = m_subject.body.code;
        const bool spreadsOtherwise =
            m_hasWorkers || code.contains(u"SLURM_CPUS") || runsSideBySide(m_subject.body) || launchesOnManyGpus(code);
        if (m_largest && m_largest->value > 0 && m_largest->value < m_request.cpusPerTask && !spreadsOtherwise) {
            // One thread beside several cores is also how worker processes are run.
            report(m_largest->value == 1 && hasWord(code, {u"python", u"python3", u"Rscript", u"R"})
                       ? Severity::Note
                       : Severity::Warning,
                   m_largestLine, *m_largest,
                   Tr::tr("The program is told to run %n thread(s), so the rest of its %1 sit idle.", nullptr,
                          m_largest->value));
        }
    }

private:
    void checkWord(const ShellCommand& command, qsizetype index) {
        static const QStringList variables{"OMP-NUM-THREADS", "MKL-NUM-THREADS", "OPENBLAS-NUM-THREADS",
                                           "JULIA-NUM-THREADS", "MC-CORES"};
        static const QStringList options{"--threads", "--num-threads", "-num-threads", "--nthreads",   "--n-threads",
                                         "--workers", "--num-workers", "--n-workers",  "--cores",      "--ncores",
                                         "--cpus",    "--ncpus",       "--n-jobs",     "--runThreadN", "-@",
                                         "-ntomp"};
        static const QStringList takingT{"bwa", "bwa-mem2", "minimap2", "fastqc", "spades.py", "julia"};
        static const QStringList takingP{"bowtie", "bowtie2", "hisat2", "stringtie", "salmon", "pigz"};
        std::optional<Count> count = countAt(command, index, variables);
        if (count && (!m_largest || count->value > m_largest->value)) {
            m_largest = count;
            m_largestLine = command.line;
        }
        // A workflow manager's cores may be those of the jobs that it submits.
        if (!count && command.program != u"snakemake" && command.program != u"sbatch") {
            count = countAt(command, index,
                            takingT.contains(command.program)   ? QStringList{"-t"}
                            : takingP.contains(command.program) ? QStringList{"-p", "--threads"}
                            : command.program == u"make"        ? QStringList{"-j"}
                                                                : options);
            m_hasWorkers = m_hasWorkers || count;
        }
        if (count && count->value > m_cores)
            report(Severity::Warning, command.line, *count,
                   Tr::tr("%n thread(s) would share %1, which is slower than one on each.", nullptr, count->value));
    }

    void report(Severity severity, int line, const Count& count, const QString& message) {
        QList<Fix> fixes;
        // With --cpus-per-gpu, the variable is not set.
        if (m_subject.header.find(Option::CpusPerGpu) == nullptr) {
            fixes << editFix(Tr::tr("Follow the cores"), {count.span.replacedBy(R"("${SLURM_CPUS_PER_TASK:-1}")")});
            fixes << editFix(Tr::tr("Ask for %1").arg(displayText(core * count.value)),
                             {m_subject.header.setting(Option::CpusPerTask, QString::number(count.value))});
        }
        m_subject.add(severity, "thread-count", line, message.arg(displayText(core * m_cores)),
                      Tr::tr("Use $SLURM_CPUS_PER_TASK, so that the two always agree."), fixes);
    }

    Subject& m_subject;
    const Request& m_request;
    qint64 m_cores;
    bool m_hasWorkers = false;
    std::optional<Count> m_largest;
    int m_largestLine = 0;
};

void checkUnsetVariables(Subject& subject) {
    const auto check = [&](QStringView name, Option option, Severity severity, const QString& value) {
        if (subject.header.find(option) != nullptr || !subject.faultyLines.isEmpty())
            return;
        const QString plain = '$' + name.toString();
        if (subject.body.code.contains("-n \"" + plain) || subject.body.code.contains("-z \"" + plain))
            return;
        const QString braced = "${" + name.toString() + '}';
        for (const ShellCommand& command : std::as_const(subject.body.commands)) {
            const auto reads = [&](const ShellWord& word) {
                return word.text.contains(plain) || word.text.contains(braced);
            };
            if (command.program == u"echo" || std::ranges::none_of(command.words, reads))
                continue;
            subject.add(severity, "unset-variable", command.line,
                        Tr::tr("%1 is empty unless the job asks with --%2.").arg(plain, idOf(option)),
                        Tr::tr("Add the directive, unless you give it on sbatch's command line."),
                        value.isEmpty() ? QList<Fix>()
                                        : QList{editFix(Tr::tr("Add %1").arg(optionText(option, value)),
                                                        {subject.header.setting(option, value)})});
            return;
        }
    };
    check(u"SLURM_CPUS_PER_TASK", Option::CpusPerTask, Severity::Warning,
          subject.header.find(Option::CpusPerGpu) == nullptr ? "1" : "");
    check(u"SLURM_NTASKS_PER_NODE", Option::TasksPerNode, Severity::Warning, {});
    check(u"SLURM_GPUS_PER_NODE", Option::GpusPerNode, Severity::Warning, {});
    check(u"SLURM_ARRAY_TASK_ID", Option::Array, Severity::Note, {});
}

/// These variables repeat their option's value, with any type.
void checkTypedVariables(Subject& subject) {
    for (const auto& [option, name] :
         {std::pair{Option::GpusPerNode, "SLURM_GPUS_PER_NODE"}, std::pair{Option::Gpus, "SLURM_GPUS"},
          std::pair{Option::GpusPerTask, "SLURM_GPUS_PER_TASK"}}) {
        const QString value = subject.header.value(option);
        if (!value.contains(':'))
            continue;
        const QRegularExpression use(QString(R"(\$(%1\b|\{%1\}))").arg(name));
        for (const ShellCommand& command : std::as_const(subject.body.commands)) {
            for (const ShellWord& word : command.program == u"echo" ? QList<ShellWord>() : command.words) {
                if (const QRegularExpressionMatch match = use.match(word.text.toString()); match.hasMatch()) {
                    const QString count = QString("${%1##*:}").arg(name);
                    subject.add(Severity::Warning, "typed-variable", command.line,
                                Tr::tr("%1 holds “%2”, and not only the number.").arg(match.captured(), value.left(60)),
                                Tr::tr("Write %1").arg(count),
                                {certain(editFix(Tr::tr("Write %1").arg(count), {{word.offset + match.capturedStart(),
                                                                                  match.capturedLength(), count}}))});
                }
            }
        }
    }
}

bool launchesOnce(const ShellBody& body) {
    return std::ranges::count_if(body.commands,
                                 [](const ShellCommand& command) { return launchesTasks(command.program); }) == 1;
}

void checkRanks(Subject& subject) {
    const Request& request = subject.request;
    for (const ShellCommand& command : std::as_const(subject.body.commands)) {
        if (command.program != u"mpirun" && command.program != u"mpiexec" && command.program != u"srun")
            continue;
        // Only the launcher's own options count, which come before the program.
        for (qsizetype index = command.programIndex + 1; index < command.words.size(); ++index) {
            const bool isOwn =
                command.words.at(index).text.startsWith('-') || command.words.at(index - 1).text.startsWith('-');
            if (!isOwn)
                break;
            const std::optional<Count> ranks = countAt(command, index, {"-np", "-n", "--ntasks"});
            // srun gives each rank a task's cores, and Open MPI has one slot for each task.
            const bool takesTasks =
                command.program == u"srun"
                    ? !hasWord(subject.body.code, {u"-c", u"--cpus-per-task", u"--overcommit"})
                    : !hasWord(subject.body.code, {u"oversubscribe", u"OVERSUBSCRIBE", u"-host", u"-hostfile",
                                                   u"-machinefile", u"-ppn", u"intel", u"impi", u"mpich"});
            const bool isTooFew = ranks && ranks->value * 2 <= request.tasks && !request.cpusPerTask &&
                                  ranks->value > 1 && !runsSideBySide(subject.body) &&
                                  !subject.body.code.contains(u"THREADS") && launchesOnce(subject.body);
            if (!ranks ||
                (ranks->value <= (takesTasks ? request.tasks.value_or(1) : request.totalCores()) && !isTooFew) ||
                command.words.at(index).text == u"-N")
                continue;
            QList<Fix> fixes{editFix(Tr::tr("Follow the tasks"), {ranks->span.replacedBy(R"("${SLURM_NTASKS:-1}")")})};
            // The cores are there, but were asked for as threads.
            if (request.tasks == 1 && ranks->value <= request.cpusPerTask &&
                subject.header.find(Option::TasksPerNode) == nullptr) {
                fixes = {editFix(Tr::tr("Ask for %1").arg(Tr::tr("%n task(s)", nullptr, ranks->value)),
                                 {subject.header.setting(Option::Tasks, QString::number(ranks->value)),
                                  subject.header.setting(Option::CpusPerTask,
                                                         QString::number(*request.cpusPerTask / ranks->value))})};
            }
            subject.add(Severity::Warning, "rank-count", command.line,
                        Tr::tr("%1 starts %2 ranks, and the job has %3.")
                            .arg(command.program, QString::number(ranks->value),
                                 Tr::tr("%n task(s)", nullptr, request.tasks.value_or(1))),
                        Tr::tr("Use $SLURM_NTASKS, so that the two always agree."), fixes);
        }
    }
}

bool coresComeWithNode(const Subject& subject) {
    return subject.context.cluster != nullptr && !subject.request.cpusPerTask &&
           std::ranges::any_of(subject.context.cluster->partitions, &Partition::omitCores);
}

/// Whether the commands show that they can use several GPUs of a node.
bool usesAllGpus(const Subject& subject) {
    const QString& code = subject.body.code;
    const bool hasRankForEach = subject.request.tasksPerNode > 1 && launchesTasks(code);
    static const QRegularExpression justOne(R"(--(nproc[-_]per[-_]node|gpus|num[-_]gpus|devices)[= ]1\s)");
    if (!hasRankForEach && !runsSideBySide(subject.body) && code.count(justOne) == 1 && code.count(u"torchrun") <= 1)
        return false;
    return hasRankForEach || launchesOnManyGpus(code) ||
           (runsSideBySide(subject.body) && code.contains(u"VISIBLE_DEVICES")) ||
           hasWord(code, {u"tensor-parallel-size",
                          u"tensor_parallel_size",
                          u"-tp",
                          u"--tp",
                          u"device_map",
                          u"device-map",
                          u"--gpus",
                          u"--num-gpus",
                          u"--num_gpus",
                          u"--ngpus",
                          u"--n_gpus",
                          u"--devices",
                          u"trainer.devices",
                          u"--gpu_ids",
                          u"-gpu_id",
                          u"-ntmpi",
                          u"+devices",
                          u"--world-size",
                          u"--world_size",
                          u"--multi_gpu",
                          u"--multi-gpu",
                          u"multiprocessing-distributed",
                          u"SLURM_GPUS_ON_NODE",
                          u"cuda:all",
                          u"ollama",
                          u"ray start"});
}

void checkGpus(Subject& subject) {
    const Directive* gpus = gpuDirective(subject.header);
    if (gpus == nullptr)
        return;
    // The cores and RAM of a whole node, or those that the site gives with each GPU, are not in the directives.
    const bool isWhole = subject.header.find(Option::Exclusive) != nullptr || coresComeWithNode(subject);
    for (Diagnostic shared : checkGpuUse(subject.request, {usesAllGpus(subject)})) {
        const bool isIdle = shared.code == u"idle-gpus";
        if (isWhole && !isIdle)
            continue;
        if (isIdle && std::ranges::any_of(subject.body.commands, callsScript))
            shared.severity = Severity::Note;
        const qsizetype colon = gpus->value.lastIndexOf(':');
        QList<Fix> fixes;
        if (isIdle && !gpus->value.contains(','))
            fixes << editFix(Tr::tr("Use one GPU"),
                             {subject.header.changing(*gpus, gpus->value.left(colon + 1) + '1')});
        if (isIdle)
            fixes << subject.allowing(shared.code, Tr::tr("My code uses them all"));
        subject.adopt(shared, fixes);
    }
}

} // namespace

void checkParallelism(Subject& subject) {
    checkGpus(subject);
    // Another language may start its tasks and threads in ways that cannot be seen from here.
    if (!subject.isShell || checkLauncher(subject))
        return;
    const bool areCoresKnown =
        subject.header.find(Option::Exclusive) == nullptr && std::ranges::none_of(subject.faultyLines, [&](int line) {
            const QStringView text = subject.header.lines.value(line - 1).text;
            return text.contains(u"cpu") || text.contains(u"task") || text.contains(u"-c") || text.contains(u"-n");
        });
    if (areCoresKnown && !coresComeWithNode(subject)) {
        ThreadCheck(subject).run();
        checkRanks(subject);
    }
    checkUnsetVariables(subject);
    checkTypedVariables(subject);
}

} // namespace jobfit::check
