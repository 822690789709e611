#include "core/generate/generate.h"

#include "core/base/progress_steps.h"
#include "core/generate/never_worse.h"
#include "core/generate/roll.h"
#include "core/generate/ways_back.h"

namespace undercroft {
namespace {

/// What some rolls try to save of the barriers that stay.
struct Ambition {
    bool restoresZones = true;
    bool trustsOneWays = true; ///< Otherwise each one-way passage gets a way back, needed or not.
};

/// Pins can stand where one roll cannot honour them and the next can. The later rolls settle for any level
/// that works.
constexpr std::array ambitions{Ambition{}, Ambition{}, Ambition{true, false}, Ambition{false, true},
                               Ambition{false, false}};
constexpr int rollsPerAmbition = 3;
constexpr int rollLimit = rollsPerAmbition * int(ambitions.size());

/// With the request's recipe and seeds written in.
Layout withRequestRecorded(Layout layout, const GenerateRequest& request)
{
    std::vector<Subregion> subregions = layout.subregions().all();
    for (Subregion& subregion : subregions) {
        if (!request.subregion) {
            subregion.seed = Random(request.seed, "subregion", subregion.id.utf8()).seed();
        } else if (subregion.id == *request.subregion) {
            subregion.seed = request.seed;
            subregion.recipe = request.recipe ? request.recipe : subregion.recipe;
        }
    }
    layout.setSubregions(std::move(subregions));
    if (!request.subregion) {
        layout.editSettings().seed = request.seed;
        layout.editSettings().recipe = request.recipe.value_or(layout.settings().recipe);
    }
    return layout;
}

/// The first roll that works, or else the first refusal.
Result<Outcome> rollUntilSound(const Layout& layout, const GenerateRequest& request, const Progress& progress)
{
    const Layout recorded = withRequestRecorded(layout, request);
    const Result<const Subregion*> subregion = requestedSubregion(recorded, request.subregion);
    if (!subregion)
        return failure(subregion);
    const Clearing clearing(recorded, *subregion);
    NeverWorse neverWorse(layout);
    const auto newRooms =
        *subregion ? NeverWorse::NewRooms::MayBeCutOff : NeverWorse::NewRooms::MustBeReached;

    WaysBack waysBack(layout);
    std::optional<Error> firstError;
    for (int roll = 0, luck = 0; roll < rollLimit && !neverWorse.metStepLimit(); ++roll) {
        const Ambition ambition = ambitions[roll / rollsPerAmbition];
        const auto needsWayBack = [&](const Passage& passage) {
            return !ambition.trustsOneWays || waysBack.isNeededAt(passage.edge());
        };
        Result<Outcome> outcome =
            rollClearing(clearing, request,
                         {luck, ambition.restoresZones, needsWayBack, roll == 0 ? request.watch : nullptr},
                         progress.stage(0, 0.9));
        bool isWorthRepeating = false;
        // One group with nothing in the way needs no proof.
        if (outcome && (*subregion || outcome->layout.limitsWalks())) {
            if (const Result<> sound = neverWorse.judge(outcome->layout, newRooms, progress.stage(0.9, 1));
                !sound) {
                isWorthRepeating = waysBack.learnFrom(outcome->layout);
                outcome = failure(sound);
            }
        }
        if (outcome || outcome.error().kind != Error::Kind::Refused || !progress.advanceTo(0))
            return outcome;
        firstError = firstError.value_or(outcome.error());
        luck += isWorthRepeating ? 0 : 1;
    }
    return Failure(*firstError);
}

} // namespace

Result<Outcome> generate(const Layout& layout, const GenerateRequest& request, const Progress& progress)
{
    return unlessCancelled(progress,
                           [&](const Progress& own) { return rollUntilSound(layout, request, own); });
}

} // namespace undercroft
