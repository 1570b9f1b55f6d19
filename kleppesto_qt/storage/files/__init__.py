"""What every file needs: durable writes, reading within limits, and faults told with their place."""
