#pragma once

namespace undercroft {

enum class Theme { Dark, Light };

/// The one in the user's settings.
Theme chosenTheme();
/// Remembers a theme and applies it.
void chooseTheme(Theme theme);
/// Gives the whole application the chosen theme's style, font and palette.
void applyChosenTheme();

} // namespace undercroft
