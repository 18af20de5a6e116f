#include <core/planner/planner.h>

#include <iostream>

int main() {
    using namespace jobfit;
    Planner planner;
    const Result<void> chosen = planner.chooseCluster("pace-ice");
    planner.edit([](Plan& plan) { plan.typed = {core * 11, gibibyte * 12, gibibyte * 38, {}, hour * 10}; });
    std::cout << (chosen ? planner.script() : chosen.error().toString()).toStdString();
}
