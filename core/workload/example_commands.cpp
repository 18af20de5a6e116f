#include "core/workload/example_commands.h"

#include "core/base/toml_reader.h"

namespace jobfit {

void ExampleCommand::applyTo(JobDetails& target) const {
    target.command = job.command;
    if (target.environment == Environment::None) {
        target.environment = job.environment;
        target.environmentName = job.environmentName;
    }
    for (QString JobDetails::* part : {&JobDetails::setup, &JobDetails::listFile}) {
        if ((target.*part).isEmpty())
            target.*part = job.*part;
    }
}

QList<ExampleCommand> exampleCommands() {
    QList<ExampleCommand> examples;
    TomlReader::open(":/jobfit/commands.toml")
        .value()
        .tables("example", examples, [](TomlReader& in, ExampleCommand& example) {
            in.field("title", example.title);
            in.field("environment", example.job.environment);
            in.field("environment_name", example.job.environmentName);
            in.field("setup", example.job.setup);
            in.field("list_file", example.job.listFile);
            in.field("command", example.job.command);
        });
    return examples;
}

} // namespace jobfit
