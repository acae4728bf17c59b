"""What every game is played by: its protocol, the step loop, patches and positions."""
