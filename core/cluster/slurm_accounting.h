#pragma once

#include "core/cluster/slurm_description.h"

// sacctmgr's tables, each with the `format=` that it is read in. They come with `-nP`: no header, and | between cells.

namespace jobfit {

inline constexpr const char* qosFormat =
    "format=Name,Flags,Preempt,UsageFactor,MaxWall,MaxTRES,MaxTRESPerNode,MaxTRESMins,MaxJobsPU,MaxSubmitPU,GrpTRES,"
    "GrpTRESRunMins,GrpJobs,GrpSubmit,MaxTRESPU,MaxTRESPA,MaxJobsPA,MaxSubmitPA,MinTRES,LimitFactor";
QList<SlurmQos> readQosTable(QStringView text);

inline constexpr const char* associationFormat =
    "format=Account,Partition,QOS,DefaultQOS,MaxWall,MaxTRES,MaxTRESPerNode,MaxTRESMins,MaxJobs,MaxSubmit,GrpTRES,"
    "GrpTRESRunMins,GrpJobs,GrpSubmit";
QList<SlurmAssociation> readAssociationTable(QStringView text);

inline constexpr const char* accountFormat =
    "format=Account,ParentName,User,DefaultQOS,MaxWall,MaxTRES,MaxTRESPerNode,MaxTRESMins,MaxJobs,MaxSubmit,GrpTRES,"
    "GrpTRESRunMins,GrpJobs,GrpSubmit";
QHash<QString, SlurmAccount> readAccountTable(QStringView text);

} // namespace jobfit
