<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n core</numerusform>
            <numerusform>%n cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s) of %1</source>
        <translation>
            <numerusform>%n checkpoint of %1</numerusform>
            <numerusform>%n checkpoints of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n array task(s)</source>
        <translation>
            <numerusform>%n array task</numerusform>
            <numerusform>%n array tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is more than the %2 that come with %n GPU(s) on %3.</source>
        <translation>
            <numerusform>%1 is more than the %2 that come with %n GPU on %3.</numerusform>
            <numerusform>%1 is more than the %2 that come with %n GPUs on %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s), each</source>
        <translation>
            <numerusform>%n task, each</numerusform>
            <numerusform>%n tasks, each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n error(s)</source>
        <translation>
            <numerusform>Show %n error</numerusform>
            <numerusform>Show %n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n warning(s)</source>
        <translation>
            <numerusform>Show %n warning</numerusform>
            <numerusform>Show %n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n suggestion(s)</source>
        <translation>
            <numerusform>Show %n suggestion</numerusform>
            <numerusform>Show %n suggestions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>scaled from %n trial(s)</source>
        <translation>
            <numerusform>scaled from %n trial</numerusform>
            <numerusform>scaled from %n trials</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program is told to run %n thread(s), so the rest of its %1 sit idle.</source>
        <translation>
            <numerusform>The program is told to run %n thread, so the rest of its %1 sit idle.</numerusform>
            <numerusform>The program is told to run %n threads, so the rest of its %1 sit idle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) would share %1, which is slower than one on each.</source>
        <translation>
            <numerusform>%n thread would share %1, which is slower than one on each.</numerusform>
            <numerusform>%n threads would share %1, which is slower than one on each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) will run at once, which is all that one user may have here.</source>
        <translation>
            <numerusform>%n task will run at once, which is all that one user may have here.</numerusform>
            <numerusform>%n tasks will run at once, which is all that one user may have here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n task</numerusform>
            <numerusform>%n tasks</numerusform>
        </translation>
    </message>
</context>
</TS>
