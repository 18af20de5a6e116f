#include "ui/machine.h"

#include "core/measure/surroundings.h"

namespace jobfit::ui {
namespace {

struct Machine {
    bool hasSlurm = false;
    QString cli;
};

Machine& machine() {
    static Machine known;
    return known;
}

} // namespace

void surveyMachine() {
    machine() = {measure::hasSlurm(), measure::findCli()};
}

bool isOnCluster() {
    return machine().hasSlurm;
}

QString cliPath() {
    return machine().cli;
}

} // namespace jobfit::ui
