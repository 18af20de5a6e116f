#include "tests/support/random_scripts.h"

namespace jobfit::testing {
namespace {

struct Choice {
    QString name;
    QString letter;
    double share;
    QString good;
    QString odd;
};

const QList<Choice>& choices() {
    static const QList<Choice> all{
        {"job-name", "J", 0.5, "fit|a.b|run-2|训练", "my job|a#b|it's|$USER|a\\b|-x|a=b"},
        {"cpus-per-task", "c", 0.7, "1|2|4|+3|06", "0|-1|2.5|2k|four|4,"},
        {"ntasks", "n", 0.35, "1|2|3", "0|1k|x"},
        {"nodes", "N", 0.3, "1|1|2|1-2", "2-1|1-|a"},
        {"ntasks-per-node", "", 0.12, "1|2", "0|two"},
        {"mem", "", 0.6, "4G|4g|8GB|500|1500M|2000000K|12gb", "1.5G|4GiB|4 G|1P|4B|1e3|-4G|G|0"},
        {"mem-per-cpu", "", 0.15, "1G|512|2000M", "0.5G|1Gi"},
        {"time", "t", 0.8, "90|12:00|1:30:00|0-2|0-1:30|0-01:00:30|1:90:00|00:00:01",
         "2h|1.5|:30|1:2:3:4|1:|1-2-3|1:2-3|0|UNLIMITED"},
        {"gres", "", 0.25, "gpu|gpu:1|gpu:2|gpu:V100|gpu:V100:2|gpu:0", "GPU:1|gpu=1|gpu:1:V100|gpu:|gpus:1"},
        {"gpus", "G", 0.08, "1|2|V100:2", "V100:|:1"},
        {"gpus-per-node", "", 0.06, "1|2|A40:1", "A40:1:1"},
        {"cpus-per-gpu", "", 0.03, "2|4", "x"},
        {"output", "o", 0.3, "out-%j.log|/dev/null", "logs/%x.out|~/x|$HOME/x|a b.out"},
        {"array", "a", 0.06, "0-2|1-5:2|1,3%2", "3-1|1-|a|1-4:0"},
        {"signal", "", 0.06, "B:USR1@60|TERM|10@5", "B:FOO@3|USR1@70000|USR1@x"},
        {"mail-type", "", 0.1, "END|end,fail|END,DONE", "DONE"},
        {"open-mode", "", 0.04, "append|truncate", "new"},
        {"tmp", "", 0.05, "10G|100", "1.5T"},
        {"requeue", "", 0.06, "", "yes"},
        {"no-kill", "k", 0.03, "", ""}};
    return all;
}

} // namespace

QString RandomScripts::spelt(const QString& name, const QString& letter, QString value) {
    if (!value.isEmpty() && chance(0.15))
        value = pick({"\"%1\"", "'%1'"}).arg(value);
    if (!letter.isEmpty() && chance(0.35))
        return '-' + letter + pick({"", " ", " ", "\t"}) + value;
    const QString option =
        "--" + (chance(0.08) ? name.left(m_random.bounded(2, static_cast<int>(name.size()) + 1)) : name);
    return value.isEmpty() ? option : option + pick({"=", "=", "=", " "}) + value;
}

QString RandomScripts::damaged(QString text) {
    const qsizetype at = m_random.bounded(static_cast<int>(text.size()));
    switch (m_random.bounded(7)) {
    case 0: return text.remove(at, 1);
    case 1: return text.replace("--", pick({"–", "—", "-", "- -", "‑‑"}));
    case 2: return text.replace('=', pick({" = ", "= ", " =", "==", ":"}));
    case 3:
        return text.replace("#SBATCH ", pick({" #SBATCH ", "# SBATCH ", "##SBATCH ", "#sbatch ", "#SBATCH",
                                              "#SBATCH\u00a0", "#SLURM "}));
    case 4:
        return text + pick({" # why not's", "# cut", " cores", " \\", " \"\" --zzz", "\r", " --", "\nset -e",
                            "\n\u00a0", "\n#SBATCH -J"});
    default: return text.insert(at, pick({" ", "\"", "'", "\\", "#", "-", "x", "\u00a0", "“", ":"}));
    }
}

QString RandomScripts::next() {
    QStringList lines;
    for (const Choice& choice : choices()) {
        for (bool isRepeat = false; chance(isRepeat ? 0.04 : choice.share); isRepeat = true) {
            const QString option =
                spelt(choice.name, choice.letter, pick((chance(0.05) ? choice.odd : choice.good).split('|')));
            if (!lines.isEmpty() && chance(0.1))
                lines.last() += ' ' + option;
            else
                lines.insert(m_random.bounded(lines.size() + 1), "#SBATCH " + option);
        }
    }
    for (QString& line : lines) {
        if (chance(0.1))
            line = damaged(line);
        if (chance(0.05))
            line += pick({"\n", "\n# a remark", "\n  \t"});
    }
    const QString first =
        chance(0.03) ? pick({"", "\n#!/bin/bash", "\ufeff#!/bin/bash", "# !/bin/bash"}) : "#!/bin/bash";
    return first + '\n' + lines.join('\n') + '\n' +
           pick({"./program\n", "srun ./program\necho done\n", "conda activate x\npython a.py | tee log"});
}

} // namespace jobfit::testing
