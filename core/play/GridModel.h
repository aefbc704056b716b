#pragma once

#include "core/play/TurnModel.h"

namespace recre {

/// Base class of the turn-based games in which each move is a cell of a grid. GridScene shows one.
class GridModel : public TurnModel {
public:
    virtual GridSize size() const = 0;

protected:
    using TurnModel::TurnModel;
};

} // namespace recre
