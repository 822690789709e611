#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

#include <QRectF>

namespace undercroft {

/// A generate, with where its scattered boxes were in each round. Playing it back cannot change the result.
class ScatterFilm {
public:
    /// Generates a subregion, or with none the whole map. If no recipe there scatters, scatter becomes the
    /// method.
    static Result<ScatterFilm> record(const Layout& layout, const std::optional<SubregionId>& subregion,
                                      Seed seed, const Progress& progress);

    const Outcome& outcome() const { return m_outcome; }
    /// The result without the rooms that the boxes become.
    const Layout& backdrop() const { return m_backdrop; }
    int lastRound() const;
    /// Those that reach into an area, in one round.
    QList<QRectF> boxesIn(int round, const QRectF& area) const;

private:
    /// One subregion's boxes. Floats, as a large map has millions of corners.
    struct Reel {
        std::vector<QSizeF> sizes;
        std::vector<std::vector<std::array<float, 2>>> corners;
    };

    std::map<SubregionId, Reel> m_reels;
    Outcome m_outcome;
    Layout m_backdrop;
};

} // namespace undercroft
