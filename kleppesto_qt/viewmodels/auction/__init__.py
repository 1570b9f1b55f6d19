"""An auction, with a paddle for each bidder."""
