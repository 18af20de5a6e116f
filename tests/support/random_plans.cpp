#include "tests/support/random_plans.h"

#include <cmath>

namespace jobfit::testing {

double RandomPlans::between(double least, double most) {
    return least * std::pow(most / least, m_random.generateDouble());
}

QString RandomPlans::pick(const QStringList& choices) {
    return choices.at(m_random.bounded(choices.size()));
}

template <class Amount>
Amount RandomPlans::amount(Amount unit, double least, double most) {
    // Round figures meet the edges of tiers and limits exactly.
    const double units = chance(0.5) ? std::ceil(between(least, most)) : between(least, most);
    return Amount(static_cast<qint64>(units * static_cast<double>(unit.count())));
}

QString RandomPlans::oddText() {
    static const QStringList pieces{"run",
                                    "my job",
                                    " ",
                                    "#",
                                    "\"",
                                    "'",
                                    "\\",
                                    "$HOME",
                                    "$(touch pwned)",
                                    "`touch pwned`",
                                    "%j",
                                    "%",
                                    "%%",
                                    "/",
                                    "..",
                                    "~",
                                    "-",
                                    "--mem=1",
                                    "=",
                                    ";",
                                    "&",
                                    "|",
                                    "*",
                                    "!",
                                    "\n",
                                    "\r\n",
                                    "\t",
                                    "\n#SBATCH --mem=1",
                                    "é",
                                    "训练",
                                    "🙂",
                                    "“q”",
                                    "’",
                                    "<b>",
                                    "%1",
                                    "hetjob",
                                    "\"\"",
                                    QString(QChar(0xa0)),
                                    "\n#PBS -l mem=1"};
    QString text;
    for (int count = upTo(5); count > 0; --count)
        text += pick(pieces);
    return text;
}

void RandomPlans::addGpu(Plan& plan) {
    plan.typed.vram = amount(gibibyte, 2, 150);
    plan.settings["gpu_use"] = pick({"compute", "training", "light", "inference", "trial"});
    plan.settings["cuda"] = pick({"12", "12", "13"});
    if (chance(0.25))
        plan.settings["needs"] = pick({"bf16", "fp8", "flash", "bf16,flash"});
    if (chance(0.3))
        plan.shape.gpus = upTo(9);
    plan.allowAmd = chance(0.1);
    plan.allowArm = chance(0.1);
}

void RandomPlans::addShape(Plan& plan) {
    if (plan.typed.vram == Bytes() && chance(0.2)) {
        // Few enough for the sandbox, which has fewer nodes than the real clusters.
        plan.shape.tasks = upTo(90);
        plan.typed.cores = core * plan.shape.tasks;
        plan.typed.ram = amount(gibibyte, 1, 80);
    } else if (chance(0.1)) {
        plan.shape.threads = upTo(32);
    }
    if (chance(0.1))
        plan.shape.arraySize = upTo(60);
    if (chance(0.05))
        plan.shape.arrayThrottle = upTo(10);
    plan.shape.segments = chance(0.15);
}

Plan RandomPlans::next() {
    Plan plan;
    plan.typed = {amount(core, 0.5, 170), Bytes(), amount(gibibyte, 0.1, 1800), amount(gibibyte, 0.1, 12000),
                  amount(hour, 0.01, chance(0.8) ? 20 : 250)};
    if (chance(0.6))
        addGpu(plan);
    addShape(plan);
    if (chance(0.4))
        plan.headroom.usual = Percent(pick({"0", "0", "10", "25", "50", "100"}).toInt());
    if (chance(0.1))
        plan.typedRun.outcome = static_cast<Outcome>(upTo(5));
    if (chance(0.05))
        plan.storagePlace = "local";
    plan.job.name = oddText();
    plan.job.account = "sandbox";
    plan.job.command =
        pick({"./program", "python train.py --out \"$JOB_OUTPUT\"", "a | b\nc", "", "#PBS -l nodes=99\nhostname"});
    if (chance(0.3)) {
        plan.job.workFolder = oddText();
        plan.job.inputFolder = oddText();
        plan.job.resultFolder = oddText();
        plan.job.mail = oddText();
        plan.job.modules = {"gcc/12.3.0", oddText()};
    }
    if (chance(0.3)) {
        plan.job.environment = static_cast<Environment>(upTo(4));
        plan.job.environmentName = 'x' + oddText();
        plan.job.cacheFolder = chance(0.3) ? oddText() : QString();
        plan.job.listFile = chance(0.3) ? oddText() : QString();
        plan.job.torchrun = chance(0.5);
    }
    plan.job.recordsPeaks = chance(0.25);
    return plan;
}

} // namespace jobfit::testing
