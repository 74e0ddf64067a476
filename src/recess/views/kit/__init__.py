"""What every screen is drawn with. All coordinates are of a 1280 x 720 screen, with y down."""
