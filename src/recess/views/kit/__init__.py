"""What every screen is made of. All coordinates are of a 1280 x 720 screen, with y down."""
