"""A player's estate: what they own, and plans to build, sell, mortgage and redeem."""
