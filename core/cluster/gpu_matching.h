#pragma once

#include "core/cluster/slurm_description.h"

// Telling a card from what Slurm calls it. Slurm has no field for a card's model or its memory.

namespace jobfit {

/// The card behind one of a node's GPU entries, going by its type, the node's features and its partitions' names.
TierGpus gpusOf(const Gres& gres, const SlurmNode& node);

/// The card's name without its size where that is in doubt: `A100-80GB`, `A100`, `A100-1g.10gb`.
QString shortName(const TierGpus& gpus);

/// The same cards, of which a user has said what size they are sold as, or with that taken back.
TierGpus withStatedMemory(TierGpus gpus, std::optional<Bytes> size);

/// Gives each tier that shares its partitions and GPU type with another card a feature that picks it. Where there is
/// none, only the smaller card's memory is counted on.
void singleOutTiers(Cluster& cluster);

} // namespace jobfit
